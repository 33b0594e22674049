import { createRandom, type Random } from '../../../../core/random';
import { everyOne } from '../../../../engine/entities';
import { createGameWorld, type World } from '../../../../engine/world';
import { type Difficulty, type GameState, STEP_SECONDS } from '../../../game';
import { CHAPTERS, COLUMNS, type Level, LEVELS } from './tuning';

/** A step so early that whatever happened then shows no more. */
export const LONG_AGO = -1000;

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

/** What the rules tell the view. */
export interface Show {
  release(column: number): void;
  splat(column: number): void;
  hop(): void;
  press(): void;
  chapter(chapter: number): void;
  closeShave(column: number): void;
  ending(how: Ending): void;
}

export abstract class State implements GameState {
  abstract readonly show: Show;
  readonly world: World;
  readonly level: Level;
  readonly random: Random;
  readonly Dropping: Dropping[] = [];
  /** When each bird last let go, or is about to. */
  readonly releases = Array.from({ length: COLUMNS }, () => LONG_AGO);
  now = 0;
  column = 2;
  typed = 0;
  rushUntil = LONG_AGO;
  end: { readonly how: Ending; readonly at: number } | null = null;

  constructor(seed: number, difficulty: Difficulty) {
    this.world = createGameWorld(seed);
    this.level = LEVELS[difficulty];
    this.random = createRandom(seed);
  }
}

export function droppingsOf({ world, Dropping }: State): Dropping[] {
  return everyOne(world, Dropping);
}

export function isRushing(state: State): boolean {
  return !state.end && state.now < state.rushUntil;
}

export function shareTyped(state: State): number {
  return state.typed / state.level.presses;
}

export function chaptersDone(state: State): number {
  return Math.floor(shareTyped(state) * CHAPTERS);
}

export function secondsSince(state: State, step: number): number {
  return (state.now - step) * STEP_SECONDS;
}

export function secondsTaken(state: State): number {
  return (state.end?.at ?? state.now) * STEP_SECONDS;
}
