import { makeSeat } from '../rules/notation';
import { keyOfName, type Person } from './roster';
import type { SavedGame } from './saved-game';
import type { Outcome } from './statistics';

export type Score = Record<Outcome, number>;

export interface Standing extends Score {
  readonly person: Person;
}

/** The score is the first one's. */
export interface Pairing extends Score {
  readonly first: Person;
  readonly second: Person;
}

export interface HeadToHead {
  /** By wins, a draw counting half. */
  readonly standings: readonly Standing[];
  /** Those who have met most often come first. */
  readonly pairings: readonly Pairing[];
}

interface Finish {
  readonly person: Person;
  readonly outcome: Outcome;
}

const NO_SCORE: Score = { won: 0, drawn: 0, lost: 0 };

export function gamesOf({ won, drawn, lost }: Score): number {
  return won + drawn + lost;
}

/** Whether everyone in it sat at this device. */
export function isAtThisTable({ playedHere, ownSeat }: SavedGame): boolean {
  return playedHere && ownSeat === null;
}

/** Worked out from the finished games that two or more of these people played together. */
export function headToHeadOf(games: readonly SavedGame[], people: readonly Person[]): HeadToHead {
  const byKey = new Map(people.map((person) => [keyOfName(person.name), person]));
  const standings = new Map<Person, Standing>();
  const pairings = new Map<string, Pairing>();

  function meet(one: Finish, other: Finish): void {
    // In a crowd, two who both lost have settled nothing between them.
    if (one.outcome === 'lost' && other.outcome === 'lost') return;
    const key = JSON.stringify([one.person.name, other.person.name]);
    const pairing = pairings.get(key) ?? { ...NO_SCORE, first: one.person, second: other.person };
    const unequal = one.outcome === 'lost' ? 'lost' : 'won';
    pairing[one.outcome === other.outcome ? 'drawn' : unequal]++;
    pairings.set(key, pairing);
  }

  for (const game of games.filter(isAtThisTable)) {
    const finishes = finishesIn(game, byKey);
    if (finishes.length < 2) continue;
    for (const [index, finish] of finishes.entries()) {
      const standing = standings.get(finish.person) ?? { ...NO_SCORE, person: finish.person };
      standing[finish.outcome]++;
      standings.set(finish.person, standing);
      for (const other of finishes.slice(index + 1)) meet(finish, other);
    }
  }
  const points = ({ won, drawn }: Score): number => won + drawn / 2;
  return {
    standings: [...standings.values()].sort((a, b) => points(b) - points(a) || a.lost - b.lost),
    pairings: [...pairings.values()].sort((a, b) => gamesOf(b) - gamesOf(a)),
  };
}

/** In the order of their names, so that a pair is always the same way round. None in an open game. */
function finishesIn(game: SavedGame, byKey: ReadonlyMap<string, Person>): Finish[] {
  const [kind, leaders] = game.status.split(' ');
  if (kind === 'next') return [];
  const finishes = game.players.flatMap(({ name, level }, seat): Finish[] => {
    const person = byKey.get(keyOfName(name));
    const hasResigned = game.resigned.includes(seat);
    if (!person || (level && !hasResigned)) return [];
    if (hasResigned || !leaders.includes(makeSeat(seat))) return [{ person, outcome: 'lost' }];
    return [{ person, outcome: kind === 'won' ? 'won' : 'drawn' }];
  });
  const isOnce = ({ person }: Finish): boolean =>
    finishes.filter((it) => it.person === person).length === 1;
  return finishes.filter(isOnce).sort((a, b) => (a.person.name < b.person.name ? -1 : 1));
}
