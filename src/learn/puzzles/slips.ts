export type HintLevel = 0 | 1 | 2;

/** What a solve has cost so far. */
export interface Slips {
  readonly wrong: number;
  /** For each of the solver's moves: 1 once its nudge is given, 2 once its cell is. */
  readonly hints: HintLevel[];
}

export const NO_SLIPS: Slips = { wrong: 0, hints: [] };

export function withHint({ wrong, hints }: Slips, move: number, level: HintLevel): Slips {
  const length = Math.max(hints.length, move + 1);
  return {
    wrong,
    hints: Array.from({ length }, (_, at) => (at === move ? level : (hints[at] ?? 0))),
  };
}

export function countSlips({ wrong, hints }: Slips): number {
  return hints.reduce<number>((sum, level) => sum + level, wrong);
}

/** Three for a clean solve. Each wrong move or hint costs one, down to a single star. */
export function starsFor(slips: Slips): 1 | 2 | 3 {
  return ([3, 2] as const).at(countSlips(slips)) ?? 1;
}
