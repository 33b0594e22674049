import { addEntity, removeEntity } from 'bitecs';
import type { Input } from '../../../../core/arcade-input';
import { approach, lerp, type Point } from '../../../../core/geometry';
import { entitiesWith, liveEntities } from '../../../../engine/entities';
import { attach } from '../../../../engine/world';
import { STEP_SECONDS } from '../../../game';
import { isHeld, isTapped } from '../../../one-button';
import { drive } from './drive';
import { gapTo, type Hazard, HAZARD_REACH } from './hazards';
import { planStretch } from './planner';
import type { Line, Martian, Resource } from './state';
import { legAt } from './terrain';
import { COURSE, LONGEST_CHAIN, NEAR_MISS_GAP, PEDALS, POINTS, ROVER } from './tuning';

const STICK_UP = -0.5;
/** A resource is lost once it has left the field. */
const LOST_BEHIND = ROVER.screenX + 12;

/** Up and a side key together tilt the stick only by 1/√2, which must still be a full pedal. */
function paceWanted({ held, stick }: Input): number {
  const pedal = Number(held.includes('boost')) - Number(held.includes('brake')) || stick.x;
  return lerp(
    1,
    pedal < 0 ? PEDALS.brake : PEDALS.boost,
    Math.min(1, Math.abs(pedal) * Math.SQRT2),
  );
}

export function driveOn(state: Martian, input: Input): void {
  const { rover } = state;
  const { x, fall, grip } = rover;
  const held = isHeld(input) || input.stick.y < STICK_UP;
  // A tap can be over within one step, and a gamepad's stick makes no presses.
  const tapped = isTapped(input);
  state.pace = approach(state.pace, paceWanted(input), PEDALS.response, STEP_SECONDS);
  const jumped = drive(state, rover, tapped || (held && !state.wasHeld), held, state.pace);
  state.wasHeld = held;

  if (jumped) state.show.jump(state);
  if (rover.grounded && grip === 0) state.show.landing(state, fall - rover.fall);
  if (legAt(rover.x) > legAt(x)) state.show.region(state);

  CourseSystem(state);
  ResourceSystem(state);
  HazardSystem(state);
}

export function spawnHazard({ world, Obstacle }: Martian, hazard: Hazard): void {
  attach(world, addEntity(world), Obstacle, { ...hazard, closest: Infinity });
}

export function spawnLine(state: Martian, crystals: readonly Point[], fish: Point | null): void {
  const { world, Resource } = state;
  const places = fish ? [...crystals, fish] : crystals;
  const line = { left: places.length, taken: 0, missed: false, redeemed: false };
  for (const at of places) {
    const kind = at === fish ? 'fish' : 'crystal';
    attach(world, addEntity(world), Resource, { ...at, kind, line, lost: false });
  }
}

/** Lays the course well ahead of the field, and clears it away behind. */
export function CourseSystem(state: Martian): void {
  const { world, rover, planner, lessons, Obstacle, Resource } = state;
  while (planner.scout.x < rover.x + COURSE.plannedAhead) {
    const { move, hazards, crystals, fish } = planStretch(planner);
    for (const hazard of hazards) spawnHazard(state, hazard);
    spawnLine(state, crystals, fish);
    if (!lessons.has(move)) lessons.set(move, crystals[0]);
  }
  for (const component of [Obstacle, Resource])
    for (const entity of entitiesWith(world, component))
      if (component[entity].x < rover.x - COURSE.keptBehind) removeEntity(world, entity);
}

function HazardSystem(state: Martian): void {
  const { world, rover, Obstacle } = state;
  for (const entity of liveEntities(world, Obstacle)) {
    const obstacle = Obstacle[entity];
    if (rover.x < obstacle.x + HAZARD_REACH) {
      obstacle.closest = Math.min(obstacle.closest, gapTo(obstacle, rover.x, rover.y));
      if (obstacle.closest >= 0) continue;
      state.crash = { into: obstacle, seconds: 0 };
      return state.show.crash(state, obstacle);
    }
    if (obstacle.closest > NEAR_MISS_GAP) continue;
    obstacle.closest = Infinity;
    state.score += POINTS.nearMiss;
    state.show.nearMiss(state);
  }
}

function ResourceSystem(state: Martian): void {
  const { world, rover } = state;
  for (const entity of entitiesWith(world, state.Resource)) {
    const resource = state.Resource[entity];
    const { x, y, kind, line, lost } = resource;
    const scooped = Math.hypot(x - rover.x, y - rover.y + ROVER.middle) < ROVER.scoop;
    if (lost || (!scooped && x >= rover.x - LOST_BEHIND)) continue;
    if (scooped) {
      gather(state, resource);
      removeEntity(world, entity);
    } else {
      resource.lost = true;
      line.missed ||= kind === 'crystal';
    }
    if (--line.left === 0) judge(state, line);
  }
}

function gather(state: Martian, resource: Resource): void {
  const { kind, line } = resource;
  const points = POINTS[kind] * state.chain * (state.pace > PEDALS.doubling ? 2 : 1);
  state.score += points;
  state.gathered++;
  line.redeemed ||= kind === 'fish';
  line.taken++;
  state.show.pickup(state, resource, points);
}

function judge(state: Martian, { missed, redeemed }: Line): void {
  if (missed && !redeemed) {
    if (state.chain > 1) state.show.brokenChain(state);
    state.chain = 1;
    return;
  }
  state.chain = Math.min(LONGEST_CHAIN, state.chain + 1);
  state.bestChain = Math.max(state.bestChain, state.chain);
  state.show.chain(state);
}
