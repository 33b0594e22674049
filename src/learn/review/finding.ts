import type { Cell } from '../../rules/grid';

/** Raise it when the same game would get other findings, so that kept reviews are made again. */
export const METHOD = 1;

/** Chances are whole percentages, a draw counting half. These two are only for a certainty. */
export const LOST = 0;
export const WON = 100;

/** All that the search found in one position. */
export interface Finding {
  /** The mover's chances after each cell, or null where it may not play. */
  readonly chances: readonly (number | null)[];
  /** How play may go on, starting with the best move. */
  readonly bestLine: readonly Cell[];
  /** The same from the move that was played; empty in the last position. */
  readonly playedLine: readonly Cell[];
}

export function bestChances({ chances, bestLine }: Finding): number {
  return chances[bestLine[0]] ?? LOST;
}

export function isCertain(chances: number): boolean {
  return chances === LOST || chances === WON;
}
