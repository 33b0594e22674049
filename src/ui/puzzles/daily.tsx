import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Day, dayOf, makeDay, type Moment } from '../../core/calendar';
import { dailyPuzzle } from '../../learn/puzzles/daily';
import { calendarText } from '../../locales/dates';
import { t } from '../../locales/words';
import { dailyStanding, solveOnDay, starsOfDay } from '../../profile/daily-streak';
import type { Stars } from '../../profile/puzzle-progress';
import { dotted } from '../joined';
import { useShare } from '../parts/use-share';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { dailyState } from './daily-state';
import { defenderOn } from './defenders';
import { LonePuzzle, type Tool } from './lone-puzzle';
import { momentNow } from '../now';
import { calendarRoute, dayRoute } from './puzzle-routes';
import { starsText } from './symbols';
import { useHold } from './use-hold';
import { useProgress } from './use-progress';

interface DailyProps {
  readonly day: Day;
  readonly now: Moment;
  /** Set for as long as the date must not turn over. */
  readonly underWay: { current: boolean };
  readonly toToday: () => void;
}

/** One date's puzzle. Only today's counts for the streak. */
export function Daily({ day, now, underWay, toToday }: DailyProps): JSX.Element {
  const { router, device } = useServices();
  const [progress, addProgress] = useProgress();
  const { shareText, byHand } = useShare();
  const puzzle = useMemo(() => dailyPuzzle(day), []);
  const date = makeDay(day);
  const stars = starsOfDay(progress, day);
  const standing = dailyStanding(progress, now);
  const counts = day === dayOf(now);
  const isToday = day === dayOf(momentNow());
  useHold(underWay, counts && !stars, date in progress.slips, isToday);

  function record(earned: Stars): void {
    if (stars) return;
    addProgress(counts ? { dailies: [{ ...now, stars: earned }] } : { late: { [date]: earned } });
  }
  function share(): void {
    const streak = counts && solveOnDay(progress, day) ? standing.streak : 0;
    const address = device.addressOf(dayRoute(day));
    shareText(t('daily.shareText', { date, stars: starsText(stars ?? 0), streak, address }));
  }
  const toMap = { label: t('puzzles.map'), onClick: () => router.go(ROUTES.puzzles) };
  const tools: Tool[] = [
    { icon: 'grid', label: t('daily.calendar'), onClick: () => router.go(calendarRoute(day)) },
    stars ? { icon: 'share', label: t('daily.share'), onClick: share } : { icon: 'menu', ...toMap },
  ];
  const earlier = [stars && starsText(stars), !solveOnDay(progress, day) && t('daily.noStreak')];
  return (
    <>
      <LonePuzzle
        puzzle={puzzle}
        defender={defenderOn(day)}
        slipsKey={date}
        title={calendarText(day, 'brief')}
        subtitle={dotted([t('daily.title'), ...(counts ? [dailyState(standing)] : earlier)])}
        finished={stars !== null}
        standing={stars}
        onSolved={record}
        onward={isToday ? toMap : { label: t('daily.today'), onClick: toToday }}
        tools={tools}
      />
      {byHand}
    </>
  );
}
