import type { Cue, CueName } from '../core/sound';

/** In milliseconds, on and off by turns. */
const PATTERNS: Partial<Record<CueName, number[]>> = {
  drop: [8],
  refuse: [25, 50, 25],
  topple: [16],
  win: [30, 60, 30, 60, 90],
  loss: [140],
};

/** A phone's motor cannot start and stop as fast as the waves of a long chain come. */
const LEAST_MILLISECONDS_BETWEEN_TOPPLES = 100;

let lastTopple = -Infinity;

function isTooSoonForTopple(): boolean {
  const now = performance.now();
  if (now - lastTopple < LEAST_MILLISECONDS_BETWEEN_TOPPLES) return true;
  lastTopple = now;
  return false;
}

export function vibrateFor({ name }: Cue): void {
  const pattern = PATTERNS[name];
  if (!pattern || (name === 'topple' && isTooSoonForTopple())) return;
  // Before the first tap, browsers refuse and log an error.
  const allowed = 'vibrate' in navigator && navigator.userActivation?.hasBeenActive;
  if (allowed) navigator.vibrate(pattern);
}
