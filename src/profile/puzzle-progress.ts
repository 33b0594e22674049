import * as v from 'valibot';
import { dayOf, makeDay } from '../core/calendar';
import type { StoredValue } from './stored-value';
import { mendingReader } from './mend';
import { Count } from './saved-player';

const VERSION = 2;

const Stars = v.picklist([1, 2, 3]);
const DailySolve = v.object({
  time: Count,
  /** Minutes ahead of UTC, where and when it was. */
  zone: v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440)),
  stars: Stars,
});
const Slips = v.object({
  wrong: Count,
  /** For each of the solver's moves, how many steps of its hint were taken. */
  hints: v.array(v.picklist([0, 1, 2])),
});

const ProgressSchema = v.object({
  version: v.literal(VERSION),
  /** By puzzle id. */
  stars: v.record(v.string(), Stars),
  /** Those solved on their own date. In date order, one for each date. */
  dailies: v.array(DailySolve),
  /** By date, the dailies that were solved after it. */
  late: v.record(v.string(), Stars),
  /** By puzzle id, or by a daily's date: what a solve that is under way has cost so far. */
  slips: v.record(v.string(), Slips),
  bestRush: Count,
});

export type PuzzleProgress = v.InferOutput<typeof ProgressSchema>;
export type DailySolve = v.InferOutput<typeof DailySolve>;
export type Stars = v.InferOutput<typeof Stars>;
type Slips = v.InferOutput<typeof Slips>;

const INITIAL: PuzzleProgress = {
  version: VERSION,
  stars: {},
  dailies: [],
  late: {},
  slips: {},
  bestRush: 0,
};

const readLatest = mendingReader('puzzles', ProgressSchema, INITIAL);

export const PUZZLE_PROGRESS: StoredValue<PuzzleProgress> = {
  name: 'puzzles',
  initial: INITIAL,
  read: (data, onMended) => readLatest(migrated(data), onMended),
  merge: withProgress,
};

/** Version 1 knew neither late dailies nor slips. */
function migrated(data: unknown): unknown {
  const isFirst = v.is(v.looseObject({ version: v.literal(1) }), data);
  return isFirst ? { ...data, version: VERSION, late: {}, slips: {} } : data;
}

/**
 * Keeps the best of both, except that a date's first solve is the one that stands. Slips are kept
 * at their worst, and only for what is still unsolved.
 */
export function withProgress(ours: PuzzleProgress, more: Partial<PuzzleProgress>): PuzzleProgress {
  const better = Object.entries(more.stars ?? {}).filter(
    ([id, earned]) => !(ours.stars[id] >= earned),
  );
  const stars = { ...ours.stars, ...Object.fromEntries(better) };
  const byDay = new Map(
    [...(more.dailies ?? []), ...ours.dailies].map((solve) => [dayOf(solve), solve]),
  );
  const late = { ...more.late, ...ours.late };
  const solved = new Set([
    ...Object.keys({ ...stars, ...late }),
    ...[...byDay.keys()].map(makeDay),
  ]);
  const slips = new Map(Object.entries(ours.slips));
  for (const [key, theirs] of Object.entries(more.slips ?? {})) {
    slips.set(key, worstOf(slips.get(key) ?? theirs, theirs));
  }
  return {
    version: VERSION,
    stars,
    dailies: [...byDay.values()].sort((a, b) => dayOf(a) - dayOf(b)),
    late,
    slips: Object.fromEntries([...slips].filter(([key]) => !solved.has(key))),
    bestRush: Math.max(ours.bestRush, more.bestRush ?? 0),
  };
}

function worstOf(a: Slips, b: Slips): Slips {
  const [fewer, more] = [a.hints, b.hints].sort((x, y) => x.length - y.length);
  return {
    wrong: Math.max(a.wrong, b.wrong),
    hints: more.map((steps, move) => (fewer[move] > steps ? fewer[move] : steps)),
  };
}
