import * as v from 'valibot';
import { cutName } from '../match/player';
import type { StoredValue } from './stored-value';
import { mendingReader } from './mend';
import { Count } from './saved-player';

const VERSION = 1;
const TABLE_LENGTH = 10;

/** A name that is too long is no reason to lose its score. */
const Name = v.pipe(v.string(), v.transform(cutName));
const EntrySchema = v.object({
  id: v.string(),
  name: Name,
  /** Higher is always better: a time that is to be beaten is stored below zero. */
  points: v.pipe(v.number(), v.finite()),
  time: Count,
});

const ChoicesSchema = v.object({
  difficulty: v.string(),
  seating: v.string(),
  dials: v.record(v.string(), Count),
  tilt: v.optional(v.boolean()),
});

const ScoresSchema = v.object({
  version: v.literal(VERSION),
  /** Offered again for the next score. */
  name: Name,
  /** By `<game>/<difficulty>`, and `/<dial>=<value>` for each dial that was turned; best first. */
  tables: v.record(v.string(), v.array(EntrySchema)),
  /** The winning streaks that are still going, by the keys of their tables. */
  streaks: v.optional(v.record(v.string(), EntrySchema), {}),
  /** The ids of the endings seen, by game. */
  endings: v.optional(v.record(v.string(), v.array(v.string())), {}),
  /** What was last chosen on each game's card. */
  choices: v.optional(v.record(v.string(), ChoicesSchema), {}),
  /** By the keys of the tables, the best on the latest date whose run was played. */
  dailies: v.optional(
    v.record(v.string(), v.object({ day: Count, points: EntrySchema.entries.points })),
    {},
  ),
  /** On the jukebox. */
  record: v.optional(v.string()),
});

export type CafeScores = v.InferOutput<typeof ScoresSchema>;
export type ScoreEntry = v.InferOutput<typeof EntrySchema>;

const INITIAL: CafeScores = {
  version: VERSION,
  name: '',
  tables: {},
  streaks: {},
  endings: {},
  choices: {},
  dailies: {},
};

export const CAFE_SCORES: StoredValue<CafeScores> = {
  name: 'cafe',
  initial: INITIAL,
  read: mendingReader('cafe', ScoresSchema, INITIAL),
  merge,
};

function merge(ours: CafeScores, theirs: CafeScores): CafeScores {
  // A streak that has since been broken here must not come back to life.
  const unplayed = Object.entries(theirs.streaks).filter(
    ([key]) => !tableOf(ours, key.split('@')[0]).length,
  );
  let merged: CafeScores = {
    ...ours,
    name: ours.name || theirs.name,
    record: ours.record ?? theirs.record,
    streaks: { ...Object.fromEntries(unplayed), ...ours.streaks },
    choices: { ...theirs.choices, ...ours.choices },
  };
  for (const [key, entries] of Object.entries(theirs.tables)) {
    // Of two tellings of one streak, the longer comes last, and so is kept.
    const both = [...entries, ...tableOf(ours, key)].sort((a, b) => a.points - b.points);
    merged = withEntries(merged, key, both);
  }
  for (const [game, ids] of Object.entries(theirs.endings)) merged = withEndings(merged, game, ids);
  for (const [key, best] of Object.entries(theirs.dailies)) merged = withDaily(merged, key, best);
  return merged;
}

/** A later date stands, and on one date the better score. */
export function withDaily(
  scores: CafeScores,
  key: string,
  run: CafeScores['dailies'][string],
): CafeScores {
  const known = scores.dailies[key];
  const stands = known && (known.day - run.day || known.points - run.points) >= 0;
  return stands ? scores : { ...scores, dailies: { ...scores.dailies, [key]: run } };
}

/** Corrects a name wherever its entry stands. */
export function withName(scores: CafeScores, key: string, id: string, name: string): CafeScores {
  const entries = tableOf(scores, key).filter((entry) => entry.id === id);
  return withEntries(
    scores,
    key,
    entries.map((entry) => ({ ...entry, name })),
  );
}

export function tableKey(game: string, ...parts: string[]): string {
  return [game, ...parts].join('/');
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

/** The best of a game on any difficulty: with its dials as they come, or else with any that were turned. */
export function bestPoints(
  { tables }: CafeScores,
  game: string,
  isTurned: boolean = false,
): number | null {
  const entries = Object.entries(tables).flatMap(([key, table]) => {
    const [owner, , ...dials] = key.split('/');
    return owner === game && dials.length > 0 === isTurned ? table : [];
  });
  return entries.length > 0 ? Math.max(...entries.map(({ points }) => points)) : null;
}

/** A win lengthens the streak that is going, or begins one as `fresh`. */
export function withWin(scores: CafeScores, key: string, fresh: ScoreEntry): CafeScores {
  const going = streakOf(scores, key) ?? { ...fresh, points: 0 };
  // The table has the last word, since the entry may have been named or merged there.
  const latest = tableOf(scores, key).find(({ id }) => id === going.id) ?? going;
  const streak = { ...latest, points: latest.points + 1 };
  return { ...withEntries(scores, key, [streak]), streaks: { ...scores.streaks, [key]: streak } };
}

export function withLoss(scores: CafeScores, key: string): CafeScores {
  const others = Object.entries(scores.streaks).filter(([other]) => other !== key);
  return { ...scores, streaks: Object.fromEntries(others) };
}

export function streakOf({ streaks }: CafeScores, key: string): ScoreEntry | null {
  return Object.hasOwn(streaks, key) ? streaks[key] : null;
}

export function endingsOf({ endings }: CafeScores, game: string): readonly string[] {
  return Object.hasOwn(endings, game) ? endings[game] : [];
}

export function withEndings(scores: CafeScores, game: string, ids: readonly string[]): CafeScores {
  const seen = [...new Set([...endingsOf(scores, game), ...ids])];
  return { ...scores, endings: { ...scores.endings, [game]: seen } };
}
