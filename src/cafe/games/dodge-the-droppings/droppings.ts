import { type EntityId, removeEntity } from 'bitecs';
import { Layer } from '../../../core/draw-list';
import { entitiesWith } from '../../../engine/entities';
import { attach, spawnMoving } from '../../../engine/world';
import { deal } from './dealer';
import { DROPPING } from './drawings';
import { showRelease, showSplat } from './effects';
import { secondsSince, type State } from './state';
import { columnX, GROUND_Y, RELEASE_Y, STRAIN_SECONDS, toSteps } from './tuning';

const WIDTH = 23;
/** The speed at which a dropping would be drawn twice as long, so that fast ones look fast. */
const STRETCH_SPEED = 900;

export function dealOnTheBeat(state: State): void {
  if (state.now % toSteps(state.level.secondsPerDrop) !== 0) return;
  const dropping = deal(state);
  if (!dropping) return;
  const { world } = state;
  const at = { x: columnX(dropping.column), y: RELEASE_Y };
  const entity = spawnMoving(world, { drawing: DROPPING, layer: Layer.veil }, at, { x: 0, y: 0 });
  attach(world, entity, state.Dropping, dropping);
  state.releases[dropping.column] = dropping.releasedAt;
}

/** Each swells under its bird, falls, and splats on the sand. */
export function DroppingSystem(state: State): void {
  const { world, Dropping } = state;
  for (const entity of entitiesWith(world, Dropping)) {
    const { column, releasedAt, speed } = Dropping[entity];
    if (state.now === releasedAt) {
      world.Velocity.y[entity] = speed;
      showRelease(state, column);
    }
    shape(state, entity);
    if (world.Position.y[entity] < GROUND_Y) continue;
    removeEntity(world, entity);
    showSplat(state, column);
  }
}

function shape(state: State, entity: EntityId): void {
  const { Look, Velocity } = state.world;
  const age = secondsSince(state, state.Dropping[entity].releasedAt);
  const width = age < 0 ? WIDTH * 0.6 * (1 + age / STRAIN_SECONDS) : WIDTH;
  const stretch = 1 + Velocity.y[entity] / STRETCH_SPEED;
  Look[entity].width = width;
  Look[entity].height = (width * stretch * DROPPING.height) / DROPPING.width;
}
