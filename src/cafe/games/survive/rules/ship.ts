import { type EntityId, removeEntity } from 'bitecs';
import type { Input } from '../../../../core/arcade-input';
import { approach } from '../../../../core/geometry';
import { circlesTouch } from '../../../../engine/collision';
import { circleOf } from '../../../../engine/entities';
import { STEP_SECONDS } from '../../../game';
import { moveAim } from '../../../steering';
import { flyingShots } from './shots';
import type { Ship, Survive } from './state';
import { BLAST, NEAR_MISS, POINTS, SHIP, SHOTS, ZOOMIES } from './tuning';

export function steerShip(ship: Ship, input: Input): void {
  moveAim(ship.aim, input, SHIP);
  const across = approach(ship.x, ship.aim.x, SHIP.followRate, STEP_SECONDS) - ship.x;
  const down = approach(ship.y, ship.aim.y, SHIP.followRate, STEP_SECONDS) - ship.y;
  const allowed = Math.min(1, (SHIP.topSpeed * STEP_SECONDS) / Math.hypot(across, down));
  ship.x += across * allowed;
  ship.y += down * allowed;
}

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
  state.show.smash(state, entity, points);
  removeEntity(state.world, entity);
}

function takeHit(state: Survive, entity: EntityId): void {
  removeEntity(state.world, entity);
  state.timers.mercy = SHIP.mercySeconds;
  state.timers.chain = 0;
  startBlast(state, BLAST.afterHit);

  if (state.shielded) {
    state.shielded = false;
    state.show.shieldPop(state);
    return;
  }
  state.lives--;
  state.show.hit(state);
}

function countNearMiss(state: Survive, entity: EntityId): void {
  const { timers } = state;
  state.Shot[entity].pass = 'counted';
  state.nearMisses++;
  state.chain = timers.chain > 0 ? Math.min(state.chain + 1, NEAR_MISS.longestChain) : 1;
  timers.chain = NEAR_MISS.chainSeconds;
  const points = state.chain * POINTS.nearMiss;
  state.bonus += points;
  state.show.nearMiss(state, circleOf(state.world, entity), points);
  chargeZoomies(state, NEAR_MISS.charge);
}

/** The bar does not fill during the zoomies, or they might never end. */
export function chargeZoomies(state: Survive, charge: number): void {
  const { timers } = state;
  if (timers.zoomies > 0) return;
  state.charge += charge;
  if (state.charge < ZOOMIES.fullCharge) return;

  state.charge = 0;
  timers.zoomies = ZOOMIES.seconds;
  timers.mercy = ZOOMIES.seconds + ZOOMIES.graceSeconds;
  state.show.zoomies(state);
}
