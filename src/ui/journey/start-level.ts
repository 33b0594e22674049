import { attemptAt } from '../../learn/journey/attempt';
import type { JourneyLevel } from '../../learn/journey/levels';
import type { GameRecord } from '../../match/game-record';
import { yourPlayer } from '../../profile/settings';
import type { Services } from '../services';
import { routeToRecord } from '../start-game';

export function newAttempt(
  { settings, newStamp }: Services,
  level: JourneyLevel,
  isEased: boolean,
): GameRecord {
  return attemptAt(level, yourPlayer(settings.get()), isEased, newStamp());
}

export function startLevel(services: Services, level: JourneyLevel, isEased: boolean): void {
  services.router.replace(routeToRecord(services, newAttempt(services, level, isEased)));
}
