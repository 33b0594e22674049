import * as v from 'valibot';
import { latestBelievable } from './dates';
import type { StoredValue } from './stored-value';
import { mendingReader } from './mend';
import { Count } from './saved-game';

const VERSION = 1;
const DAY_MILLISECONDS = 86_400_000;

const Stars = v.picklist([1, 2, 3]);
const MomentEntries = {
  time: Count,
  /** Minutes ahead of UTC, where and when it was. */
  zone: v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440)),
};
const DailySolve = v.object({ ...MomentEntries, stars: Stars });

const ProgressSchema = v.object({
  version: v.literal(VERSION),
  /** By puzzle id. */
  stars: v.record(v.string(), Stars),
  /** In date order, one for each date. */
  dailies: v.array(DailySolve),
  bestRush: Count,
});

export type PuzzleProgress = v.InferOutput<typeof ProgressSchema>;
export type DailySolve = v.InferOutput<typeof DailySolve>;
export type Moment = Omit<DailySolve, 'stars'>;

const INITIAL: PuzzleProgress = { version: VERSION, stars: {}, dailies: [], bestRush: 0 };

export const PUZZLE_PROGRESS: StoredValue<PuzzleProgress> = {
  name: 'puzzles',
  initial: INITIAL,
  read: mendingReader('puzzles', ProgressSchema, INITIAL),
  merge: withProgress,
};

/** Keeps the best of both, except that a date's first solve is the one that stands. */
export function withProgress(ours: PuzzleProgress, more: Partial<PuzzleProgress>): PuzzleProgress {
  const better = Object.entries(more.stars ?? {}).filter(
    ([id, stars]) => !(ours.stars[id] >= stars),
  );
  const byDay = new Map(
    [...(more.dailies ?? []), ...ours.dailies].map((solve) => [dayOf(solve), solve]),
  );
  return {
    ...ours,
    stars: { ...ours.stars, ...Object.fromEntries(better) },
    dailies: [...byDay.values()].sort((a, b) => dayOf(a) - dayOf(b)),
    bestRush: Math.max(ours.bestRush, more.bestRush ?? 0),
  };
}

/** The calendar date, as days since 1 January 1970. No hours are counted, so no clock change matters. */
export function dayOf({ time, zone }: Moment): number {
  return Math.floor((time + zone * 60_000) / DAY_MILLISECONDS);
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

/** A flight can skip a date, so it is enough that no date was missed in either place's own time. */
function followsOn(earlier: Moment, later: Moment): boolean {
  const gapIn = (zone: number): number => dayOf({ ...later, zone }) - dayOf({ ...earlier, zone });
  return Math.min(dayOf(later) - dayOf(earlier), gapIn(earlier.zone), gapIn(later.zone)) <= 1;
}
