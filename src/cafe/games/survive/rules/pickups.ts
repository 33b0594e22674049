import { addComponent, type EntityId, removeEntity } from 'bitecs';
import type { Point } from '../../../../core/geometry';
import { between, pick, shuffled } from '../../../../core/random';
import { circlesTouch } from '../../../../engine/collision';
import { circleOf, entitiesWith } from '../../../../engine/entities';
import { attach, spawnMoving } from '../../../../engine/world';
import { FIELD } from '../../../game';
import { chargeZoomies, startBlast } from './ship';
import type { Survive } from './state';
import { BLAST, FISH, LIVES, POINTS, POWER_UP, type PowerKind, SHIP, SLOW } from './tuning';

const KINDS: readonly PowerKind[] = ['shield', 'slow', 'blast', 'life'];
const SIDE_MARGIN = { powerUp: 50, shoal: 80 };

const GRANTS: Record<PowerKind, (state: Survive) => void> = {
  shield: (state) => (state.shielded = true),
  slow: (state) => (state.timers.slow = SLOW.seconds),
  blast: (state) => startBlast(state, BLAST.reach),
  life: (state) => (state.lives = Math.min(LIVES, state.lives + 1)),
};

export function spawnPowerUp(state: Survive, kind: PowerKind, at: Point): EntityId {
  const entity = spawnMoving(state.world, {}, at, { x: 0, y: POWER_UP.speed });
  attach(state.world, entity, state.PowerUp, kind);
  return entity;
}

export function PowerUpSystem(state: Survive): void {
  const { world, ship, timers } = state;
  if (timers.powerUp <= 0) {
    timers.powerUp = POWER_UP.secondsApart;
    const x = between(state.random, SIDE_MARGIN.powerUp, FIELD.width - SIDE_MARGIN.powerUp);
    spawnPowerUp(state, drawKind(state), { x, y: -POWER_UP.radius });
  }

  for (const entity of entitiesWith(world, state.PowerUp)) {
    const bubble = circleOf(world, entity, POWER_UP.radius);
    const caught = circlesTouch(bubble, { x: ship.x, y: ship.y, radius: SHIP.scoop });
    if (caught) collect(state, state.PowerUp[entity]);
    if (caught || bubble.y > FIELD.height + bubble.radius) removeEntity(world, entity);
  }
}

/** Skips a kind that would be of no use. */
function drawKind(state: Survive): PowerKind {
  const kind = state.bag.pop();
  if (!kind) state.bag.push(...shuffled(state.random, KINDS));
  const useless =
    (kind === 'life' && state.lives === LIVES) || (kind === 'shield' && state.shielded);
  return kind && !useless ? kind : drawKind(state);
}

function collect(state: Survive, kind: PowerKind): void {
  GRANTS[kind](state);
  state.bonus += POINTS.powerUp;
  state.show.powerUp(state, kind);
}

export function spawnFish(state: Survive, at: Point): EntityId {
  const entity = spawnMoving(state.world, {}, at, { x: 0, y: FISH.speed });
  addComponent(state.world, entity, state.Fish);
  return entity;
}

/** Shoals tempt the player out of safe corners. */
export function FishSystem(state: Survive): void {
  const { world, ship } = state;
  if (state.timers.shoal <= 0) spawnShoal(state);

  for (const entity of entitiesWith(world, state.Fish)) {
    const fish = circleOf(world, entity, FISH.radius);
    const eaten = circlesTouch(fish, { x: ship.x, y: ship.y, radius: SHIP.scoop });
    if (eaten) eat(state, fish);
    if (eaten || fish.y > FIELD.height + fish.radius) removeEntity(world, entity);
  }
}

function spawnShoal(state: Survive): void {
  state.timers.shoal = FISH.secondsApart;
  const middle = between(state.random, SIDE_MARGIN.shoal, FIELD.width - SIDE_MARGIN.shoal);
  const sway = pick(state.random, [-FISH.sway, FISH.sway]);
  for (let index = 0; index < FISH.count; index++)
    spawnFish(state, { x: middle + Math.cos(index * 0.7) * sway, y: -(index + 1) * FISH.spacing });
}

function eat(state: Survive, at: Point): void {
  state.bonus += POINTS.fish;
  state.show.fish(state, at);
  chargeZoomies(state, FISH.charge);
}
