import { createRandom, type Random } from '../../../core/random';
import { type CatActor, createCatActor } from '../../../engine/cat-actor';
import { everyOne } from '../../../engine/entities';
import { createGameWorld } from '../../../engine/world';
import { type Difficulty, type GameState, STEP_SECONDS } from '../../game';
import { COLUMNS, columnX, type Level, LEVELS, toSteps } from './tuning';

export const CAT_Y = 490;
const CAT_SIZE = 78;
const FIRST_COLUMN = 2;
/** A step so early that whatever happened then shows no more. */
const LONG_AGO = -1000;

/** Times, here and in the state, are counted in steps. */
export interface Dropping {
  readonly column: number;
  readonly speed: number;
  readonly releasedAt: number;
  /** When it enters and leaves the heights at which it hits. */
  readonly arrivesAt: number;
  readonly passesAt: number;
  /** Whether the laptop left its column at the last moment. */
  shaved: boolean;
}

export type Ending = 'handedIn' | 'hit' | 'late';

export interface State extends GameState {
  readonly level: Level;
  readonly random: Random;
  readonly Dropping: Dropping[];
  /** The step at which each splat landed. */
  readonly Splat: number[];
  readonly cat: CatActor;
  /** When each bird last let go, or is about to. */
  readonly releases: number[];
  now: number;
  column: number;
  typed: number;
  presses: number;
  pressedAt: number;
  chapterAt: number;
  rushUntil: number;
  end: { readonly how: Ending; readonly at: number } | null;
}

export function createState(seed: number, difficulty: Difficulty): State {
  const world = createGameWorld(seed);
  const seat = { x: columnX(FIRST_COLUMN), y: CAT_Y, size: CAT_SIZE };
  return {
    world,
    level: LEVELS[difficulty],
    random: createRandom(seed),
    Dropping: [],
    Splat: [],
    cat: Object.assign(createCatActor(world, 'mochi', 'calm'), seat),
    releases: Array.from({ length: COLUMNS }, () => LONG_AGO),
    now: 0,
    column: FIRST_COLUMN,
    typed: 0,
    presses: 0,
    pressedAt: LONG_AGO,
    chapterAt: LONG_AGO,
    rushUntil: LONG_AGO,
    end: null,
  };
}

export function droppingsOf({ world, Dropping }: State): Dropping[] {
  return everyOne(world, Dropping);
}

export function isThreatened(state: State, withinSeconds: number): boolean {
  const { now, column } = state;
  const horizon = now + toSteps(withinSeconds);
  return droppingsOf(state).some(
    (it) => it.column === column && it.arrivesAt <= horizon && it.passesAt >= now,
  );
}

export function isRushing(state: State): boolean {
  return !state.end && state.now < state.rushUntil;
}

export function shareTyped(state: State): number {
  return state.typed / state.level.presses;
}

export function secondsSince(state: State, step: number): number {
  return (state.now - step) * STEP_SECONDS;
}

export function secondsTaken(state: State): number {
  return (state.end?.at ?? state.now) * STEP_SECONDS;
}
