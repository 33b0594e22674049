import { type Difficulty, FIELD, STEP_SECONDS } from '../../../game';

export interface Level {
  readonly secondsPerDrop: number;
  /** Falling speeds, in units a second. */
  readonly slowest: number;
  readonly fastest: number;
  /** How long a neighbouring column stays clear before and after each dropping. */
  readonly escapeSeconds: number;
  /** The length of the assignment. */
  readonly presses: number;
}

export const LEVELS: Record<Difficulty, Level> = {
  easy: { secondsPerDrop: 0.6, slowest: 130, fastest: 210, escapeSeconds: 0.6, presses: 150 },
  medium: { secondsPerDrop: 1 / 3, slowest: 165, fastest: 290, escapeSeconds: 0.45, presses: 220 },
  hard: { secondsPerDrop: 0.25, slowest: 220, fastest: 400, escapeSeconds: 0.3, presses: 280 },
};

export const DEADLINE_SECONDS = 300;
export const STRAIN_SECONDS = 0.6;
/** The equal parts of the assignment, each of which is cheered. */
export const CHAPTERS = 5;

export const COLUMNS = 6;
const COLUMN_WIDTH = 56;
export const RELEASE_Y = 108;
/** A dropping hits between these heights, which lie well inside the cat and its laptop. */
export const HIT_ZONE = { top: 484, bottom: 520 } as const;
export const GROUND_Y = 550;

export function columnX(column: number): number {
  return FIELD.width / 2 + (column - (COLUMNS - 1) / 2) * COLUMN_WIDTH;
}

export function toSteps(seconds: number): number {
  return Math.round(seconds / STEP_SECONDS);
}
