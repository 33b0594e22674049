import type { Difficulty } from '../../../game';

export interface Level {
  /** Multiplies the speed of everything that falls. */
  readonly speed: number;
  /** Multiplies the chance of a hazard. */
  readonly hazards: number;
  /** Multiplies the cost of a hit or a miss. */
  readonly harm: number;
  /** What each bar loses a second by the end of term. */
  readonly drain: number;
  /** The furthest that one good thing falls from the one before. */
  readonly stride: number;
}

export const LEVELS: Record<Difficulty, Level> = {
  easy: { speed: 0.85, hazards: 0.7, harm: 0.8, drain: 4.2, stride: 130 },
  medium: { speed: 1.05, hazards: 1, harm: 1.1, drain: 5.7, stride: 165 },
  hard: { speed: 1.35, hazards: 1.5, harm: 1.5, drain: 7.3, stride: 215 },
};

export const FULL_BAR = 100;
export const THING_SIZE = 52;
export const GROUND_Y = 540;
export const CAT = { y: 484, margin: 30, topSpeed: 1000, sickSpeed: 230 } as const;
export const MULTIPLE = { streak: 5, most: 5, rush: 2 } as const;

export type Period = 'lectures' | 'midterms' | 'holiday' | 'finals';

export const WEEKS = 12;
export const WEEK_SECONDS = 7;
export const SEMESTER_SECONDS = WEEKS * WEEK_SECONDS;

const SPECIAL_WEEKS: Partial<Record<number, Period>> = {
  6: 'midterms',
  7: 'holiday',
  11: 'finals',
  12: 'finals',
};

/** Counted from 1. */
export function weekAt(seconds: number): number {
  return Math.min(WEEKS, Math.floor(seconds / WEEK_SECONDS) + 1);
}

export function periodOf(week: number): Period {
  return SPECIAL_WEEKS[week] ?? 'lectures';
}

export function isExam(period: Period): period is 'midterms' | 'finals' {
  return period === 'midterms' || period === 'finals';
}
