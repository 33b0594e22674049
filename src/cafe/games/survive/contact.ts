import { type EntityId, removeEntity } from 'bitecs';
import { circlesTouch } from '../../../engine/collision';
import { circleOf } from '../../../engine/entities';
import { STEP_SECONDS } from '../../game';
import { showHit, showNearMiss, showShieldPop, showSmash } from './effects';
import { flyingShots } from './shots';
import type { Survive } from './state';
import { BLAST, NEAR_MISS, POINTS, SHIP, SHOTS, ZOOMIES } from './tuning';
import { chargeZoomies } from './zoomies';

/** Settles what each projectile does to the ship, and what the ship and its blast do to it. */
export function ContactSystem(state: Survive): void {
  const { world, ship, timers } = state;
  growBlast(state);
  for (const entity of flyingShots(state)) {
    const shot = state.Shot[entity];
    const body = circleOf(world, entity, SHOTS[shot.kind].radius);
    const within = (radius: number): boolean =>
      circlesTouch(body, { x: ship.x, y: ship.y, radius });
    const rammed = timers.zoomies > 0 && within(ZOOMIES.radius);

    if (rammed || (state.blast && circlesTouch(body, state.blast))) smash(state, entity);
    else if (timers.mercy > 0) continue;
    else if (within(SHIP.radius)) takeHit(state, entity);
    else if (within(SHIP.radius + NEAR_MISS.reach)) {
      if (shot.pass === 'far') shot.pass = 'close';
    } else if (shot.pass === 'close') countNearMiss(state, entity);
  }
}

export function startBlast(state: Survive, reach: number): void {
  state.blast = { x: state.ship.x, y: state.ship.y, radius: 0, reach };
}

function growBlast(state: Survive): void {
  if (!state.blast) return;
  state.blast.radius += BLAST.speed * STEP_SECONDS;
  if (state.blast.radius > state.blast.reach) state.blast = null;
}

function smash(state: Survive, entity: EntityId): void {
  // The ring that follows a hit only makes room: being hit must never pay.
  const earned = state.timers.zoomies > 0 || state.blast?.reach === BLAST.reach;
  const points = earned ? POINTS.smash : 0;
  state.bonus += points;
  showSmash(state, entity, points);
  removeEntity(state.world, entity);
}

function takeHit(state: Survive, entity: EntityId): void {
  removeEntity(state.world, entity);
  state.timers.mercy = SHIP.mercySeconds;
  state.timers.chain = 0;
  startBlast(state, BLAST.afterHit);

  if (state.shielded) {
    state.shielded = false;
    showShieldPop(state);
    return;
  }
  state.lives--;
  showHit(state);
}

function countNearMiss(state: Survive, entity: EntityId): void {
  const { timers } = state;
  state.Shot[entity].pass = 'counted';
  state.nearMisses++;
  state.chain = timers.chain > 0 ? Math.min(state.chain + 1, NEAR_MISS.longestChain) : 1;
  timers.chain = NEAR_MISS.chainSeconds;
  const points = state.chain * POINTS.nearMiss;
  state.bonus += points;
  showNearMiss(state, entity, points);
  chargeZoomies(state, NEAR_MISS.charge);
}
