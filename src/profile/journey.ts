import * as v from 'valibot';
import { mendingReader } from './mend';
import type { StoredValue } from './stored-value';

const VERSION = 1;
/** After so many games of a level without a win, help is offered. */
export const LOSSES_BEFORE_HELP = 2;

const JourneySchema = v.object({
  version: v.literal(VERSION),
  /** By level. Each star may come from a different game. */
  stars: v.record(v.string(), v.array(v.picklist(['won', 'unaided', 'goal']))),
  /** By level, the ids of the first games that were not won, so that none counts twice. */
  losses: v.record(v.string(), v.array(v.string())),
  /** The hosts whose lessons have been played or skipped. */
  lessons: v.array(v.string()),
});

export type JourneyProgress = v.InferOutput<typeof JourneySchema>;

const INITIAL: JourneyProgress = { version: VERSION, stars: {}, losses: {}, lessons: [] };

export const JOURNEY_PROGRESS: StoredValue<JourneyProgress> = {
  name: 'journey',
  initial: INITIAL,
  read: mendingReader('journey', JourneySchema, INITIAL),
  merge: withJourney,
};

export function withJourney(
  ours: JourneyProgress,
  more: Partial<JourneyProgress>,
): JourneyProgress {
  return {
    version: VERSION,
    stars: joined(ours.stars, more.stars ?? {}, Infinity),
    losses: joined(ours.losses, more.losses ?? {}, LOSSES_BEFORE_HELP),
    lessons: [...new Set([...ours.lessons, ...(more.lessons ?? [])])],
  };
}

type Lists<Item> = Record<string, Item[]>;

function joined<Item>(ours: Lists<Item>, theirs: Lists<Item>, most: number): Lists<Item> {
  const lists = new Map(Object.entries(ours));
  for (const [key, items] of Object.entries(theirs)) {
    lists.set(key, [...new Set([...(lists.get(key) ?? []), ...items])].slice(0, most));
  }
  return Object.fromEntries(lists);
}
