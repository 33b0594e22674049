import type { Cue, CueName } from '../core/sound';

/** In milliseconds, on and off by turns. */
const PATTERNS: Partial<Record<CueName, number[]>> = {
  drop: [8],
  refuse: [25, 50, 25],
  topple: [16],
  win: [30, 60, 30, 60, 90],
  loss: [140],
};

export function vibrateFor({ name }: Cue): void {
  const pattern = PATTERNS[name];
  // Before the first tap, browsers refuse and log an error.
  const allowed = 'vibrate' in navigator && navigator.userActivation?.hasBeenActive;
  if (pattern && allowed) navigator.vibrate(pattern);
}
