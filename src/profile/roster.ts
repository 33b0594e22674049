import * as v from 'valibot';
import type { Player } from '../match/player';
import { mendingReader } from './mend';
import { Count, SavedPlayerSchema } from './saved-player';
import type { StoredValue } from './stored-value';

const VERSION = 1;
/** Beyond this, whoever played longest ago makes way. */
const MOST_PEOPLE = 100;

const PersonSchema = v.object({
  name: v.pipe(SavedPlayerSchema.entries.name, v.minLength(1)),
  cat: SavedPlayerSchema.entries.cat,
  /** When they last sat down to a game, or were forgotten. */
  time: Count,
  /** Kept, so that neither an old game nor a backup brings the name back. */
  isForgotten: v.boolean(),
});

const RosterSchema = v.object({ version: v.literal(VERSION), people: v.array(PersonSchema) });

export type Person = v.InferOutput<typeof PersonSchema>;
/** The people who play on this device, the latest first. */
export type Roster = v.InferOutput<typeof RosterSchema>;

const NOBODY_YET: Roster = { version: VERSION, people: [] };

export const ROSTER: StoredValue<Roster> = {
  name: 'roster',
  initial: NOBODY_YET,
  read: mendingReader('roster', RosterSchema, NOBODY_YET),
  merge: (ours, theirs) => withPeople(ours, theirs.people),
};

/** Names that differ only in case are one person's. */
export function keyOfName(name: string): string {
  return name.toLowerCase();
}

/** Of two entries for one person, the later stands. */
export function withPeople(ours: Roster, more: readonly Person[]): Roster {
  const byKey = new Map<string, Person>();
  for (const person of [...ours.people, ...more].sort((a, b) => b.time - a.time)) {
    const key = keyOfName(person.name);
    if (!byKey.has(key)) byKey.set(key, person);
  }
  return { ...ours, people: [...byKey.values()].slice(0, MOST_PEOPLE) };
}

/** Players without a name go by their cat's, which tells nobody apart. */
export function peopleAmong(players: readonly Player[], time: number): Person[] {
  return players
    .filter(({ name, level }) => name && !level)
    .map(({ name, cat }) => ({ name, cat, time, isForgotten: false }));
}

export function withForgotten(ours: Roster, person: Person, time: number): Roster {
  return withPeople(ours, [
    { ...person, time: Math.max(time, person.time + 1), isForgotten: true },
  ]);
}

export function remembered({ people }: Roster): Person[] {
  return people.filter(({ isForgotten }) => !isForgotten);
}
