import { type EntityId, removeEntity } from 'bitecs';
import type { Point } from '../../../core/geometry';
import { between, shuffled } from '../../../core/random';
import { circlesTouch } from '../../../engine/collision';
import { circleOf, entitiesWith } from '../../../engine/entities';
import { attach, spawnMoving } from '../../../engine/world';
import { FIELD } from '../../game';
import { startBlast } from './contact';
import { POWER_DRAWINGS } from './drawings';
import { showPowerUp } from './effects';
import type { Survive } from './state';
import { BLAST, LIVES, POINTS, POWER_UP, type PowerKind, SHIP, SLOW } from './tuning';

const KINDS: readonly PowerKind[] = ['shield', 'slow', 'blast', 'life'];
const SIDE_MARGIN = 50;

const GRANTS: Record<PowerKind, (state: Survive) => void> = {
  shield: (state) => (state.shielded = true),
  slow: (state) => (state.timers.slow = SLOW.seconds),
  blast: (state) => startBlast(state, BLAST.reach),
  life: (state) => (state.lives = Math.min(LIVES, state.lives + 1)),
};

export function spawnPowerUp(state: Survive, kind: PowerKind, at: Point): EntityId {
  const drawing = POWER_DRAWINGS[kind];
  const look = { drawing, width: drawing.width, height: drawing.height };
  const entity = spawnMoving(state.world, look, at, { x: 0, y: POWER_UP.speed });
  attach(state.world, entity, state.PowerUp, kind);
  return entity;
}

export function PowerUpSystem(state: Survive): void {
  const { world, ship, timers } = state;
  if (timers.powerUp <= 0) {
    timers.powerUp = POWER_UP.secondsApart;
    const x = between(state.random, SIDE_MARGIN, FIELD.width - SIDE_MARGIN);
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
  showPowerUp(state, kind);
}
