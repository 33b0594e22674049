const Z_95 = 1.96;

export interface Rating {
  /** From 0 to 1, a draw counting half. */
  readonly score: number;
  readonly low: number;
  readonly high: number;
}

/**
 * The score with a Wilson 95% interval. Each sample is the mean of one opening's two games, as
 * those are not independent; their spread tells how many plain wins and losses they are worth.
 */
export function rate(pairScores: readonly number[]): Rating {
  const pairs = pairScores.length;
  const score = pairScores.reduce((sum, value) => sum + value, 0) / pairs;
  const variance = pairScores.reduce((sum, value) => sum + (value - score) ** 2, 0) / pairs;
  const trials = variance > 0 ? (pairs * score * (1 - score)) / variance : pairs;
  const pull = Z_95 ** 2 / trials;
  const centre = (score + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * score * (1 - score) + pull ** 2 / 4) / (1 + pull);
  return { score, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

export function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}
