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
