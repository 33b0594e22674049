import type { Random } from '../../core/random';
import { isWrong, type PuzzlePhase } from './attempt';
import { PACK_SIZE, PLAIN_COUNT } from './collection';

export const RUSH_SECONDS = 180;
export const RUSH_LIVES = 3;
/** Each puzzle of a rush comes from the next stretch of this many in the collection. */
const RUSH_STRETCH = PACK_SIZE / 2;

export interface Tally {
  readonly solved: number;
  readonly lives: number;
  /** The puzzles that cost a life, and the one that time ran out on. */
  readonly missed: readonly number[];
}

export const FIRST_TALLY: Tally = { solved: 0, lives: RUSH_LIVES, missed: [] };

/** The `step`th puzzle of a rush, counting from 0. They grow harder up to the last plain pack. */
export function rushIndex(step: number, random: Random): number {
  const first = Math.min(step * RUSH_STRETCH, PLAIN_COUNT - RUSH_STRETCH);
  return first + Math.floor(random() * RUSH_STRETCH);
}

/** The tally once puzzle `index` has come to `phase`. */
export function tallyAfter(tally: Tally, index: number, phase: PuzzlePhase): Tally {
  if (phase === 'solved') return { ...tally, solved: tally.solved + 1 };
  return isWrong(phase) ? { ...withMissed(tally, index), lives: tally.lives - 1 } : tally;
}

export function withMissed(tally: Tally, index: number): Tally {
  return { ...tally, missed: [...new Set([...tally.missed, index])] };
}
