import { type GameRecord, newRecord, type Setup } from '../match/game-record';
import { openMatch } from '../match/match';
import { gameRoute, ROUTES } from './routes';
import type { Services } from './services';

/** Saves the record and returns its route. The game screen's load waits its turn behind the save. */
export function routeToRecord({ library }: Services, record: GameRecord): string {
  void library.save(openMatch(record));
  return gameRoute(ROUTES.play, record.id);
}

export function startGame(services: Services, setup: Setup): void {
  services.router.go(routeToRecord(services, newRecord(setup, services.newStamp())));
}
