import { type GameRecord, newRecord, seatedAt, type Setup } from '../match/game-record';
import { openMatch } from '../match/match';
import { peopleAmong, ROSTER, withPeople } from '../profile/roster';
import type { Seat } from '../rules/position';
import { gameRoute, ROUTES } from './routes';
import type { Services } from './services';

/** Saves the record and returns its route. The game screen's load waits its turn behind the save. */
export function routeToRecord({ library }: Services, record: GameRecord): string {
  void library.add(openMatch(record));
  return gameRoute(ROUTES.play, record.id);
}

/** With `ownSeat`, the other people play from afar, by link. */
export function startGame(services: Services, setup: Setup, ownSeat: Seat | null = null): void {
  const record = newRecord(setup, services.newStamp());
  const here = record.players.filter((_, seat) => ownSeat === null || seat === ownSeat);
  const people = peopleAmong(here, record.startedAt);
  const roster = services.storeOf(ROSTER);
  if (people.length > 0) roster.set(withPeople(roster.get(), people));
  services.router.go(
    routeToRecord(services, ownSeat === null ? record : seatedAt(record, ownSeat)),
  );
}
