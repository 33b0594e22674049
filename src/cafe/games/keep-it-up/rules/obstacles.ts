import { addEntity, type EntityId, removeEntity } from 'bitecs';
import { clamp } from '../../../../core/geometry';
import { type Entities, liveEntities } from '../../../../engine/entities';
import { attach } from '../../../../engine/world';
import { FIELD } from '../../../game';
import { countDown } from '../../../timers';
import type { Slot } from './levels';
import { type Climb, climbLeftOf, type Obstacle } from './state';
import { KINDS, OBSTACLE, PACE, POINTS, SIZE } from './tuning';

/** A new formation comes down from this far up. */
const ENTRY_HEIGHT = 420;

export function obstaclesOf(state: Climb): Entities {
  return liveEntities(state.world, state.Obstacle);
}

export function spawnObstacle(state: Climb, slot: Slot): Obstacle {
  const { bubbled } = slot;
  const obstacle = { x: 0, y: 0, width: 0, radius: OBSTACLE.radius, slot, bubbled, grace: 0 };
  attach(state.world, addEntity(state.world), state.Obstacle, obstacle);
  place(state, obstacle);
  return obstacle;
}

export function ObstacleSystem(state: Climb): void {
  for (const entity of obstaclesOf(state)) {
    const obstacle = state.Obstacle[entity];
    countDown(obstacle, 'grace');
    place(state, obstacle);
  }
}

function place(state: Climb, obstacle: Obstacle): void {
  const { x, y, reach, phase, rate } = obstacle.slot;
  const angle = phase + rate * state.levelSeconds;
  const across = x + Math.cos(angle) * reach.x;
  obstacle.x = state.mirrored ? FIELD.width - across : across;
  obstacle.y = y + Math.sin(angle) * reach.y - climbLeftOf(state) * ENTRY_HEIGHT;
}

export function hitObstacle(state: Climb, entity: EntityId): void {
  const obstacle = state.Obstacle[entity];
  if (obstacle.grace > 0) return;
  state.dryFlights = 0;
  if (obstacle.bubbled) return burstBubble(state, obstacle);

  const { size, pace, points } = KINDS[obstacle.slot.kind];
  state.size = clamp(state.size + size, SIZE.least, SIZE.most);
  state.pace = clamp(state.pace + pace, PACE.least, PACE.most);
  state.bumped++;
  state.chain++;
  state.bestChain = Math.max(state.bestChain, state.chain);
  const earned = points * Math.min(state.chain, POINTS.mostChain);
  state.score += earned;
  state.show.bump(state, obstacle, earned);
  removeEntity(state.world, entity);
}

function burstBubble(state: Climb, obstacle: Obstacle): void {
  obstacle.bubbled = false;
  obstacle.grace = OBSTACLE.graceSeconds;
  state.score += POINTS.bubble;
  state.show.bubbleBurst(state, obstacle);
}
