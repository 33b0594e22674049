import { approach, clamp, easeOut, lerp, type Point } from '../../../core/geometry';
import { animateCat } from '../../../engine/cat-actor';
import { STEP_SECONDS } from '../../game';
import { type Martian, screenXOf } from './state';

export const WHEELBASE = 21;
const BODY_HEIGHT = 23;
const SEAT_HEIGHT = 20;
const DRIVER_SIZE = 45;
const SPRING = { stiffness: 260, damping: 13, travel: 8 } as const;
const WRECK = { seconds: 0.9, screenX: 170, rise: 110, gravity: 900, tilt: 0.6 } as const;

export function bodyOf({ rover, pose }: Martian): Point {
  return { x: rover.x, y: rover.y - BODY_HEIGHT + pose.sag };
}

/** From 0 at the crash to 1, when the driver has floated clear. */
export function ejection({ crash }: Martian): number {
  return crash ? easeOut(Math.min(1, crash.seconds / WRECK.seconds)) : 0;
}

export function slopeUnder({ rover: { x }, terrain }: Martian): number {
  const drop = terrain.groundAt(x + WHEELBASE) - terrain.groundAt(x - WHEELBASE);
  return Math.atan2(drop, 2 * WHEELBASE);
}

/** The body leans with the ground or the flight, and bounces on its springs. */
export function animateRover(state: Martian): void {
  const { rover, pose, crash } = state;
  const lean = rover.grip > 0 ? slopeUnder(state) : clamp(rover.fall / 1300, -0.35, 0.3);
  pose.angle = approach(pose.angle, lean + (crash ? WRECK.tilt : 0), 16, STEP_SECONDS);
  pose.sagSpeed -= (pose.sag * SPRING.stiffness + pose.sagSpeed * SPRING.damping) * STEP_SECONDS;
  pose.sag = clamp(pose.sag + pose.sagSpeed * STEP_SECONDS, -SPRING.travel, SPRING.travel);
  seatDriver(state);
  animateCat(state.world, state.driver, { x: rover.x + 120, y: rover.y + rover.fall / 3 });
}

export function seatDriver(state: Martian): void {
  const { pose, driver, crash } = state;
  const body = bodyOf(state);
  const out = ejection(state);
  const seatY = body.y - Math.cos(pose.angle) * SEAT_HEIGHT;
  const floatY = Math.max(DRIVER_SIZE * 2, (crash?.into.y ?? 0) - WRECK.rise);
  driver.x = body.x + Math.sin(pose.angle) * SEAT_HEIGHT;
  driver.y = lerp(seatY, floatY, out);
  driver.size = DRIVER_SIZE * (1 + out);
  driver.angle = lerp(pose.angle, -0.3, out);
  driver.mood = crash ? 'crying' : 'calm';
}

/** The wreck drops to the ground, and the view slides back to show it. */
export function settleWreck(state: Martian): void {
  const { world, rover, terrain } = state;
  rover.fall = Math.max(0, rover.fall) + WRECK.gravity * STEP_SECONDS;
  rover.y = Math.min(rover.y + rover.fall * STEP_SECONDS, terrain.groundAt(rover.x) + 8);
  rover.fuel = 0;
  rover.grip = 1;
  if (!world.calm)
    world.camera.scroll.x = rover.x - lerp(screenXOf(state), WRECK.screenX, ejection(state));
}
