/**
 * A chain can have more waves than a pleasant range has notes. So it climbs in runs of scale
 * degrees, each starting or ending higher than the last.
 */
const RUNS: readonly (readonly [from: number, to: number])[] = [
  [0, 9],
  [2, 10],
  [3, 11],
  [4, 11],
  [4, 12],
  [5, 12],
  [5, 13],
  [6, 13],
  [6, 14],
  [7, 14],
  [8, 14],
];

const DEGREES = RUNS.flatMap(([from, to]) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index),
);
const [LAST_FROM, LAST_TO] = RUNS[RUNS.length - 1];

export const TOP_DEGREE = LAST_TO;

/** The scale degree of a chain's wave. The last run repeats for as long as it is needed. */
export function degreeOfWave(wave: number): number {
  if (wave < DEGREES.length) return DEGREES[wave];
  return LAST_FROM + ((wave - DEGREES.length) % (LAST_TO - LAST_FROM + 1));
}
