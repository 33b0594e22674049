import type { Semester } from './state';
import { MOST_MULTIPLE, RUSH_MULTIPLE, STREAK_PER_MULTIPLE } from './tuning';

const GRADES = ['pass', 'c', 'b', 'a', 'aPlus'] as const;
export type Grade = (typeof GRADES)[number];

/** The share of good things to catch for each grade above a bare pass. */
const GRADE_SHARES = [0.7, 0.8, 0.9, 0.97];

export function multiplier({ streak, left }: Semester): number {
  const forStreak = Math.min(MOST_MULTIPLE, 1 + Math.floor(streak / STREAK_PER_MULTIPLE));
  return left.rush > 0 ? forStreak * RUSH_MULTIPLE : forStreak;
}

export function gradeOf({ caught, missed }: Semester): Grade {
  return GRADES[GRADE_SHARES.filter((share) => caught >= share * (caught + missed)).length];
}
