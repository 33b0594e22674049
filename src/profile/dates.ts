/** Two clocks that are both in order may differ by this much. */
const DRIFT_MILLISECONDS = 10 * 60_000;

/** A record dated after this was made under a wrong clock, so it is not the latest thing done. */
export function latestBelievable(now: number): number {
  return now + DRIFT_MILLISECONDS;
}
