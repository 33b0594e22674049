import { type Day, dayOf, makeDay, type Moment } from '../core/calendar';
import { latestBelievable } from './dates';
import type { DailySolve, PuzzleProgress, Stars } from './puzzle-progress';

/** Clocks go forward by this much at most. It costs nobody a whole date, nor does so short a trip. */
const CLOCK_CHANGE_MINUTES = 60;

export interface DailyStanding {
  /** Null while today's is unsolved. */
  readonly stars: Stars | null;
  readonly streak: number;
}

/** Today's daily and the streak. It needs no puzzle data, so any screen can afford it. */
export function dailyStanding(progress: PuzzleProgress, now: Moment): DailyStanding {
  return { stars: starsOfDay(progress, dayOf(now)), streak: streakAt(progress, now) };
}

export function solveOnDay({ dailies }: PuzzleProgress, day: Day): DailySolve | undefined {
  return dailies.find((solve) => dayOf(solve) === day);
}

/** Whether it was solved on its date or later. */
export function starsOfDay(progress: PuzzleProgress, day: Day): Stars | null {
  return solveOnDay(progress, day)?.stars ?? progress.late[makeDay(day)] ?? null;
}

/** The run of dates solved that `now` could still continue. Dates yet to come have no part in it. */
export function streakAt({ dailies }: PuzzleProgress, now: Moment): number {
  let streak = 0;
  let later = now;
  for (const solve of dailies.toReversed()) {
    if (solve.time > latestBelievable(now.time) && dayOf(solve) > dayOf(now)) continue;
    if (!followsOn(solve, later)) break;
    streak++;
    later = solve;
  }
  return streak;
}

/** A flight can skip a date, so after one it is enough that none was missed in either place's time. */
function followsOn(earlier: Moment, later: Moment): boolean {
  const gapIn = (zone: number): number => dayOf({ ...later, zone }) - dayOf({ ...earlier, zone });
  if (dayOf(later) - dayOf(earlier) <= 1) return true;
  const travelled = Math.abs(later.zone - earlier.zone) > CLOCK_CHANGE_MINUTES;
  return travelled && Math.min(gapIn(earlier.zone), gapIn(later.zone)) <= 1;
}
