/** Scores are log-odds in these units, so that the search adds only integers. */
export const SCORE_PER_LOGIT = 256;

// Scores are for the seat to move. Beyond PROVEN, either way, a result is forced.
export const PROVEN = 20_000;
export const INFINITE = 32_000;
const COUNT_WIN = 22_000;
const WIPEOUT_WIN = 31_000;
const LATEST_TURN = 8000;

/** For the seat that wins with move number `played`. Sooner is better. */
export function wipeoutScore(played: number): number {
  return WIPEOUT_WIN - Math.min(played, LATEST_TURN);
}

export function countScore(lead: number): number {
  if (lead === 0) return 0;
  return lead > 0 ? COUNT_WIN + lead : lead - COUNT_WIN;
}

/** Keeps a guess from passing for a proof. */
export function guessScore(worth: number): number {
  return Math.max(1 - PROVEN, Math.min(PROVEN - 1, worth));
}

export function isProven(score: number): boolean {
  return Math.abs(score) >= PROVEN;
}
