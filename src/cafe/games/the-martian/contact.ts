import { removeEntity } from 'bitecs';
import { entitiesWith, liveEntities } from '../../../engine/entities';
import { showBrokenChain, showChain, showCrash, showNearMiss, showPickup } from './effects';
import { gapTo, HAZARD_REACH } from './hazards';
import { isBoosting, type Line, type Martian, type Resource } from './state';
import { LONGEST_CHAIN, NEAR_MISS_GAP, POINTS, ROVER } from './tuning';

/** A resource is lost once it has left the field. */
const LOST_BEHIND = ROVER.screenX + 12;

export function HazardSystem(state: Martian): void {
  const { world, rover, Obstacle } = state;
  for (const entity of liveEntities(world, Obstacle)) {
    const obstacle = Obstacle[entity];
    if (rover.x < obstacle.x + HAZARD_REACH) {
      obstacle.closest = Math.min(obstacle.closest, gapTo(obstacle, rover.x, rover.y));
      if (obstacle.closest >= 0) continue;
      state.crash = { into: obstacle, seconds: 0 };
      return showCrash(state, obstacle);
    }
    if (obstacle.closest > NEAR_MISS_GAP) continue;
    obstacle.closest = Infinity;
    state.score += POINTS.nearMiss;
    showNearMiss(state);
  }
}

export function ResourceSystem(state: Martian): void {
  const { world, rover } = state;
  for (const entity of entitiesWith(world, state.Resource)) {
    const resource = state.Resource[entity];
    const { x, y, kind, line } = resource;
    if (Math.hypot(x - rover.x, y - rover.y + ROVER.middle) < ROVER.scoop) gather(state, resource);
    else if (x < rover.x - LOST_BEHIND) line.missed ||= kind === 'crystal';
    else continue;
    removeEntity(world, entity);
    if (--line.left === 0) judge(state, line);
  }
}

function gather(state: Martian, resource: Resource): void {
  const { kind, line } = resource;
  const points = POINTS[kind] * state.chain * (isBoosting(state) ? 2 : 1);
  state.score += points;
  state.gathered++;
  line.redeemed ||= kind === 'fish';
  line.taken++;
  showPickup(state, resource, points);
}

function judge(state: Martian, { missed, redeemed }: Line): void {
  if (missed && !redeemed) {
    if (state.chain > 1) showBrokenChain(state);
    state.chain = 1;
    return;
  }
  state.chain = Math.min(LONGEST_CHAIN, state.chain + 1);
  state.bestChain = Math.max(state.bestChain, state.chain);
  showChain(state);
}
