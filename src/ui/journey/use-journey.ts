import type { Star } from '../../learn/journey/attempt';
import type { JourneyLevel } from '../../learn/journey/levels';
import { type IsWon, numberOf, regionOf } from '../../learn/journey/path';
import { t } from '../../locales/words';
import {
  JOURNEY_PROGRESS,
  type JourneyProgress,
  LOSSES_BEFORE_HELP,
  withJourney,
} from '../../profile/journey';
import { useStore } from '../hooks';
import { useServices } from '../services';
import { lessonRoute, levelRoute } from './journey-routes';

export interface Journey {
  readonly progress: JourneyProgress;
  readonly add: (more: Partial<JourneyProgress>) => void;
  readonly starsOf: (level: JourneyLevel) => readonly Star[];
  readonly isWon: IsWon;
  /** Whether it has been lost often enough for the reason and a handicap to be offered. */
  readonly deservesHelp: (level: JourneyLevel) => boolean;
  /** To a level, by way of its region's lesson if that is still to come. */
  readonly wayTo: (level: JourneyLevel) => string;
}

export function useJourney(): Journey {
  const store = useServices().storeOf(JOURNEY_PROGRESS);
  const progress = useStore(store);
  const starsOf = ({ id }: JourneyLevel): Star[] => progress.stars[id] ?? [];
  return {
    progress,
    add: (more) => store.set(withJourney(store.get(), more)),
    starsOf,
    isWon: (level) => starsOf(level).length > 0,
    deservesHelp: ({ id }) => progress.losses[id]?.length >= LOSSES_BEFORE_HELP,
    wayTo(level) {
      const { host, levels } = regionOf(level);
      const isUntaught = levels[0].id === level.id && !progress.lessons.includes(host);
      return isUntaught ? lessonRoute(host) : levelRoute(level);
    },
  };
}

export function levelTitle(level: JourneyLevel): string {
  return t('journey.levelTitle', { number: numberOf(level), name: t(`stage.${level.id}.name`) });
}
