import type { Point } from '../../../../core/geometry';
import { STEP_SECONDS } from '../../../game';
import type { Terrain } from './terrain';
import { type Challenge, COURSE, JUMP, type Range, ROVER } from './tuning';

// Read once, as planning a stretch drives hundreds of steps within one frame.
const { usualSpeed, gravity, lift, rampShare, bufferSteps, coyoteSteps } = JUMP;
const { leastBurn, mostBurn } = JUMP;
const { springTravel } = ROVER;
const { topSpeedAt } = COURSE;
const step = STEP_SECONDS;

export interface Road {
  readonly terrain: Terrain;
  readonly challenge: Challenge;
}

/** All that decides where a rover goes next. Its place is the middle of its wheels' tread. */
export interface Motion extends Point {
  /** Downwards, in units a second. */
  fall: number;
  grounded: boolean;
  /** The steps for which it can still jump, and for which a press is still remembered. */
  grip: number;
  wish: number;
  /** The seconds for which the jets can still burn. */
  fuel: number;
}

export function parkedAt({ terrain }: Road, x: number): Motion {
  return { x, y: terrain.groundAt(x), fall: 0, grounded: true, grip: 1, wish: 0, fuel: 0 };
}

/** Field by field, as copies made by spreading are several times slower to drive. */
export function copyOf({ x, y, fall, grounded, grip, wish, fuel }: Motion): Motion {
  return { x, y, fall, grounded, grip, wish, fuel };
}

/** The value that a range has reached at a place along the course. */
export function valueAt(range: Range, x: number): number {
  return range[0] + (range[1] - range[0]) * Math.min(1, x / topSpeedAt);
}

/** One step, for the player's rover and the planner's alike. Tells whether it jumped. */
export function drive(
  road: Road,
  motion: Motion,
  pressed: boolean,
  held: boolean,
  pace = 1,
): boolean {
  const speed = valueAt(road.challenge.speed, motion.x);
  const tempo = Math.sqrt(speed / usualSpeed);

  motion.wish = pressed ? bufferSteps : Math.max(0, motion.wish - 1);
  const jumps = motion.wish > 0 && motion.grip > 0;
  if (jumps) {
    motion.fall = Math.min(0, motion.fall) * rampShare - lift * tempo;
    motion.fuel = mostBurn;
    motion.wish = motion.grip = 0;
  }

  const burning = motion.fuel > 0 && (held || motion.fuel > mostBurn - leastBurn);
  motion.fuel = burning ? motion.fuel - step * tempo : 0;
  if (!burning) motion.fall += gravity * tempo * tempo * step;
  const before = motion.x;
  motion.x += speed * pace * step;
  motion.y += motion.fall * step;

  const ground = road.terrain.groundAt(motion.x);
  motion.grounded = motion.y >= ground;
  if (motion.grounded) {
    // It keeps the slope's own rise, so that a crest throws it into the air.
    motion.fall = (ground - road.terrain.groundAt(before)) / step;
    motion.y = ground;
    motion.grip = coyoteSteps;
    motion.fuel = 0;
  } else if (motion.grip > 0 && ground - motion.y > springTravel) motion.grip--;
  return jumps;
}
