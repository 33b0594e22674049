import { addComponent, type EntityId, removeEntity } from 'bitecs';
import type { Point } from '../../../core/geometry';
import { between, pick } from '../../../core/random';
import { circlesTouch } from '../../../engine/collision';
import { circleOf, entitiesWith } from '../../../engine/entities';
import { spawnMoving } from '../../../engine/world';
import { FIELD } from '../../game';
import { FISH_DRAWING } from './drawings';
import { showFish } from './effects';
import type { Survive } from './state';
import { FISH, POINTS, SHIP } from './tuning';
import { chargeZoomies } from './zoomies';

const SIDE_MARGIN = 80;

export function spawnFish(state: Survive, at: Point): EntityId {
  const look = { drawing: FISH_DRAWING, width: FISH_DRAWING.width, height: FISH_DRAWING.height };
  const entity = spawnMoving(state.world, look, at, { x: 0, y: FISH.speed });
  addComponent(state.world, entity, state.Fish);
  return entity;
}

/** Shoals tempt the player out of safe corners. */
export function FishSystem(state: Survive): void {
  const { world, ship } = state;
  if (state.timers.shoal <= 0) spawnShoal(state);

  for (const entity of entitiesWith(world, state.Fish)) {
    const fish = circleOf(world, entity, FISH.radius);
    world.Look[entity].angle = Math.sin(world.time * 8 + fish.x) * 0.25;
    const eaten = circlesTouch(fish, { x: ship.x, y: ship.y, radius: SHIP.scoop });
    if (eaten) eat(state, fish);
    if (eaten || fish.y > FIELD.height + fish.radius) removeEntity(world, entity);
  }
}

function spawnShoal(state: Survive): void {
  state.timers.shoal = FISH.secondsApart;
  const middle = between(state.random, SIDE_MARGIN, FIELD.width - SIDE_MARGIN);
  const sway = pick(state.random, [-FISH.sway, FISH.sway]);
  for (let index = 0; index < FISH.count; index++)
    spawnFish(state, { x: middle + Math.cos(index * 0.7) * sway, y: -(index + 1) * FISH.spacing });
}

function eat(state: Survive, at: Point): void {
  state.bonus += POINTS.fish;
  showFish(state, at, state.fishEaten++ % FISH.count);
  chargeZoomies(state, FISH.charge);
}
