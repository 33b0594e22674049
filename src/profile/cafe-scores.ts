import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../match/player';
import type { Kept } from './kept';
import { Count } from './saved-game';
import { readVersioned } from './versioned';

const VERSION = 1;
const TABLE_LENGTH = 10;

const Name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const EntrySchema = v.object({
  id: v.string(),
  name: Name,
  /** Higher is always better: a time that is to be beaten is stored below zero. */
  points: v.pipe(v.number(), v.finite()),
  time: Count,
});

const ScoresSchema = v.object({
  version: v.literal(VERSION),
  /** Offered again for the next score. */
  name: Name,
  /** By `<game>/<difficulty>`, best first. */
  tables: v.record(v.string(), v.array(EntrySchema)),
});

export type CafeScores = v.InferOutput<typeof ScoresSchema>;
export type ScoreEntry = v.InferOutput<typeof EntrySchema>;

export const CAFE_SCORES: Kept<CafeScores> = {
  name: 'cafe',
  initial: { version: VERSION, name: '', tables: {} },
  read: (data) => readVersioned('the list of café scores', VERSION, ScoresSchema, data),
  merge: (ours, theirs) =>
    Object.entries(theirs.tables).reduce(
      (scores, [key, entries]) => withEntries(scores, key, [...entries, ...tableOf(scores, key)]),
      { ...ours, name: ours.name || theirs.name },
    ),
};

export function tableKey(game: string, difficulty: string): string {
  return `${game}/${difficulty}`;
}

export function tableOf({ tables }: CafeScores, key: string): readonly ScoreEntry[] {
  return Object.hasOwn(tables, key) ? tables[key] : [];
}

/** An entry replaces any with its id. Among equal scores the older ranks higher. */
export function withEntries(
  scores: CafeScores,
  key: string,
  entries: readonly ScoreEntry[],
): CafeScores {
  const byId = new Map([...tableOf(scores, key), ...entries].map((entry) => [entry.id, entry]));
  const ranked = [...byId.values()].sort((a, b) => b.points - a.points || a.time - b.time);
  return { ...scores, tables: { ...scores.tables, [key]: ranked.slice(0, TABLE_LENGTH) } };
}

/** The best of a game on any difficulty. */
export function bestPoints({ tables }: CafeScores, game: string): number | null {
  const entries = Object.entries(tables).flatMap(([key, table]) =>
    key.startsWith(tableKey(game, '')) ? table : [],
  );
  return entries.length > 0 ? Math.max(...entries.map(({ points }) => points)) : null;
}
