import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { dayOf } from '../../core/calendar';
import { countDue } from '../../learn/drills/schedule';
import { speakerOf } from '../../learn/journey/level';
import { nextLevel } from '../../learn/journey/path';
import { t } from '../../locales/words';
import { dailyStanding } from '../../profile/daily-streak';
import { DRILLS } from '../../profile/drills';
import { JOURNEY_PROGRESS } from '../../profile/journey';
import { PUZZLE_PROGRESS } from '../../profile/puzzle-progress';
import type { StoredValue } from '../../profile/stored-value';
import { useStore } from '../hooks';
import { levelTitle, useJourney } from '../journey/use-journey';
import { useLiveNews } from '../live/use-live-news';
import { Button } from '../parts/button';
import { tintOf } from '../parts/picture';
import { Sheet } from '../parts/sheet';
import { dailyState } from '../puzzles/daily-state';
import { useToday } from '../now';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import './today.css';

export { ContinueDetail } from './continue-detail';

interface Item {
  readonly title: string;
  readonly state: string;
  readonly route: string;
  readonly style?: Record<string, string>;
}

function useItems(): Item[] {
  const { storeOf } = useServices();
  const [now] = useToday();
  const { isWon, wayTo } = useJourney();
  const daily = dailyStanding(useStore(storeOf(PUZZLE_PROGRESS)), now);
  const count = countDue(useStore(storeOf(DRILLS)).drills, dayOf(now));
  const next = nextLevel(isWon);
  const ifRead = (value: StoredValue<unknown>, state: string): string =>
    storeOf(value).readFault() ? t('today.unread') : state;
  const drills = {
    title: t('drills.title'),
    state: t('drills.due', { count }),
    route: ROUTES.drills,
  };
  return [
    {
      title: t('daily.title'),
      state: ifRead(PUZZLE_PROGRESS, dailyState(daily)),
      route: ROUTES.daily,
    },
    ...(count > 0 ? [drills] : []),
    {
      title: t('journey.title'),
      state: ifRead(JOURNEY_PROGRESS, next ? levelTitle(next) : t('journey.allWon')),
      route: next ? wayTo(next) : ROUTES.journey,
      style: next && tintOf(speakerOf(next)),
    },
  ];
}

interface TodayProps {
  /** Told whenever news of a live game has been stored. */
  readonly onNews: (count: number) => void;
}

/** What there is to do today. It is one button, so that the intro stays calm. */
export function Today({ onNews }: TodayProps): JSX.Element {
  const { router } = useServices();
  const [isOpen, setOpen] = useState(false);
  const items = useItems();
  const news = useLiveNews();
  useLayoutEffect(() => onNews(news), [news]);
  return (
    <>
      <Button kind="today-items" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span class="unseen">{t('today.title')}</span>{' '}
        {items.map(({ title, state }) => (
          <span key={title}>
            <b>{title}</b> <span>{state}</span>{' '}
          </span>
        ))}
      </Button>
      {isOpen && (
        <Sheet title={t('today.title')} onClose={() => setOpen(false)}>
          {items.map(({ title, state, route, style }) => (
            <Button
              key={title}
              kind="tinted"
              style={style}
              detail={state}
              onClick={() => router.go(route)}
            >
              {title}
            </Button>
          ))}
        </Sheet>
      )}
    </>
  );
}
