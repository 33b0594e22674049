import { isWrong, type PuzzlePhase } from './attempt';
import { RUSH_LIVES } from './schedule';

export interface Tally {
  readonly solved: number;
  readonly lives: number;
}

export const FIRST_TALLY: Tally = { solved: 0, lives: RUSH_LIVES };

/** The tally once a puzzle has come to `phase`. */
export function tallyAfter({ solved, lives }: Tally, phase: PuzzlePhase): Tally {
  return { solved: solved + Number(phase === 'solved'), lives: lives - Number(isWrong(phase)) };
}
