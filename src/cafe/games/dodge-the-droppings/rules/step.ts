import { removeEntity } from 'bitecs';
import type { Input } from '../../../../core/arcade-input';
import { clamp } from '../../../../core/geometry';
import { entitiesWith } from '../../../../engine/entities';
import { attach, spawnMoving } from '../../../../engine/world';
import { deal } from './dealer';
import { chaptersDone, droppingsOf, type Ending, isRushing, shareTyped, type State } from './state';
import { COLUMNS, columnX, DEADLINE_SECONDS, GROUND_Y, RELEASE_Y, toSteps } from './tuning';

export const TYPE_BUTTON = 'type';
/** Leaving a column this shortly before a dropping arrives makes presses count for more. */
const CLOSE_SHAVE = { seconds: 0.35, rushSeconds: 2, pressWorth: 2 } as const;
/** A tap this near the laptop's middle is on neither side of it. */
const TAP_DEAD_ZONE = 10;

export function stepRules(state: State, input: Input): void {
  state.now++;
  DroppingSystem(state);
  if (state.end) return;

  obey(state, input);
  dealOnTheBeat(state);
  rewardCloseShaves(state);

  const how = endingOf(state);
  if (!how) return;
  state.end = { how, at: state.now };
  state.show.ending(how);
  for (const entity of entitiesWith(state.world, state.Dropping)) removeEntity(state.world, entity);
}

/** Each waits under its bird, falls, and splats on the sand. */
function DroppingSystem({ world, Dropping, now, show }: State): void {
  for (const entity of entitiesWith(world, Dropping)) {
    const { column, releasedAt, speed } = Dropping[entity];
    if (now === releasedAt) {
      world.Velocity.y[entity] = speed;
      show.release(column);
    }
    if (world.Position.y[entity] < GROUND_Y) continue;
    removeEntity(world, entity);
    show.splat(column);
  }
}

function dealOnTheBeat(state: State): void {
  const dropping = state.now % toSteps(state.level.secondsPerDrop) === 0 && deal(state);
  if (!dropping) return;
  const at = { x: columnX(dropping.column), y: RELEASE_Y };
  attach(state.world, spawnMoving(state.world, {}, at, { x: 0, y: 0 }), state.Dropping, dropping);
  state.releases[dropping.column] = dropping.releasedAt;
}

function obey(state: State, { pressed, taps }: Input): void {
  for (const name of pressed) {
    if (name === TYPE_BUTTON) typeOnce(state);
    if (name === 'left') sidestep(state, -1);
    if (name === 'right') sidestep(state, 1);
  }
  for (const { x } of taps) {
    const aside = x - columnX(state.column);
    if (Math.abs(aside) > TAP_DEAD_ZONE) sidestep(state, Math.sign(aside));
  }
}

function typeOnce(state: State): void {
  const chaptersBefore = chaptersDone(state);
  const worth = isRushing(state) ? CLOSE_SHAVE.pressWorth : 1;
  state.typed = Math.min(state.level.presses, state.typed + worth);
  state.show.press();
  if (chaptersDone(state) > chaptersBefore) state.show.chapter(chaptersBefore);
}

function sidestep(state: State, direction: number): void {
  const column = clamp(state.column + direction, 0, COLUMNS - 1);
  if (column === state.column) return;
  for (const dropping of droppingsOf(state)) {
    const imminent = dropping.arrivesAt - state.now <= toSteps(CLOSE_SHAVE.seconds);
    if (dropping.column === state.column && imminent) dropping.shaved = true;
  }
  state.show.hop();
  state.column = column;
}

function rewardCloseShaves(state: State): void {
  for (const { shaved, arrivesAt, column } of droppingsOf(state)) {
    if (!shaved || arrivesAt !== state.now || column === state.column) continue;
    state.rushUntil = state.now + toSteps(CLOSE_SHAVE.rushSeconds);
    state.show.closeShave(column);
  }
}

/** A last press that comes together with a hit still counts. */
function endingOf(state: State): Ending | null {
  const { now, column } = state;
  if (shareTyped(state) >= 1) return 'handedIn';
  const hit = droppingsOf(state).some(
    (it) => it.column === column && it.arrivesAt <= now && now <= it.passesAt,
  );
  if (hit) return 'hit';
  return now >= toSteps(DEADLINE_SECONDS) ? 'late' : null;
}
