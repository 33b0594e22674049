import type { Input } from '../../../core/arcade-input';
import { clamp } from '../../../core/geometry';
import { dealOnTheBeat, DroppingSystem } from './droppings';
import { showChapter, showCloseShave, showEnding, showHop, showPress } from './effects';
import { droppingsOf, type Ending, isRushing, shareTyped, type State } from './state';
import {
  CHAPTERS,
  CLOSE_SHAVE,
  COLUMNS,
  columnX,
  DEADLINE_SECONDS,
  TAP_DEAD_ZONE,
  toSteps,
} from './tuning';

export const TYPE_BUTTON = 'type';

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
  showEnding(state, how);
}

export function chaptersDone(state: State): number {
  return Math.floor(shareTyped(state) * CHAPTERS);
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
  state.presses++;
  state.pressedAt = state.now;
  showPress(state);
  if (chaptersDone(state) === chaptersBefore) return;
  state.chapterAt = state.now;
  showChapter(state, chaptersBefore);
}

function sidestep(state: State, direction: number): void {
  const column = clamp(state.column + direction, 0, COLUMNS - 1);
  if (column === state.column) return;
  for (const dropping of droppingsOf(state)) {
    const imminent = dropping.arrivesAt - state.now <= toSteps(CLOSE_SHAVE.seconds);
    if (dropping.column === state.column && imminent) dropping.shaved = true;
  }
  showHop(state);
  state.column = column;
}

function rewardCloseShaves(state: State): void {
  for (const { shaved, arrivesAt, column } of droppingsOf(state)) {
    if (!shaved || arrivesAt !== state.now || column === state.column) continue;
    state.rushUntil = state.now + toSteps(CLOSE_SHAVE.rushSeconds);
    showCloseShave(state, column);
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
