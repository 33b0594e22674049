import * as v from 'valibot';
import { type Level, LEVELS } from '../core/levels';
import { countsForHonours, isFullLength } from '../match/honours';
import type { Match } from '../match/match';
import { trueLevelOf } from '../match/true-level';
import type { StoredValue } from './stored-value';
import { mendingReader } from './mend';

const VERSION = 1;

const BadgesSchema = v.object({ version: v.literal(VERSION), beaten: v.array(v.picklist(LEVELS)) });

export type Badges = v.InferOutput<typeof BadgesSchema>;

const INITIAL: Badges = { version: VERSION, beaten: [] };

export const BADGES: StoredValue<Badges> = {
  name: 'badges',
  initial: INITIAL,
  read: mendingReader('badges', BadgesSchema, INITIAL),
  merge: (ours, theirs) => withBadges(ours, theirs.beaten),
};

export function withBadges(badges: Badges, levels: readonly Level[]): Badges {
  const beaten = LEVELS.filter((level) => badges.beaten.includes(level) || levels.includes(level));
  return { ...badges, beaten };
}

/** The level that a person has just beaten, one against one. */
export function levelBeaten({ record, position: { status } }: Match): Level | null {
  const { rules, players, playedHere } = record;
  if (!countsForHonours(rules, playedHere) || !isFullLength(rules)) return null;
  if (status.kind !== 'won' || players.length !== 2 || players[status.seat].level) return null;
  return trueLevelOf(players[1 - status.seat]);
}

export function levelAfter(level: Level): Level | null {
  return LEVELS.at(LEVELS.indexOf(level) + 1) ?? null;
}
