const FIRST_WAVE_SECONDS = 0.42;
const SPEED_UP = 0.87;
const FASTEST_WAVE_SECONDS = 0.05;
const LONGEST_CHAIN_SECONDS = 5.5;
const SHORTEST_FLASHING_WAVE = 0.22;

export const CHAIN_SPEEDS = { slow: 0.55, normal: 1, fast: 2, instant: Infinity };
export const SLOW_MOTION = 0.35;

/** The share of a wave in which its cells swell, before they burst. */
export const SWELL_SHARE = 0.38;

/** How long each wave of a chain lasts. They speed up, and no chain outstays its welcome. */
export function waveSeconds(waves: number): number[] {
  const natural = Array.from({ length: waves }, (_, wave) =>
    Math.max(FASTEST_WAVE_SECONDS, FIRST_WAVE_SECONDS * SPEED_UP ** wave),
  );
  const total = natural.reduce((sum, seconds) => sum + seconds, 0);
  return natural.map((seconds) => seconds * Math.min(1, LONGEST_CHAIN_SECONDS / total));
}

/** Too fast for each wave to have a flash of its own. */
export function isFastWave(seconds: number): boolean {
  return seconds < SHORTEST_FLASHING_WAVE;
}
