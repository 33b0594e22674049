import type { JSX } from 'preact';
import {
  type Day,
  dayOf,
  monthStart,
  WEEK_DAYS,
  weekdayOf,
  weeksAround,
} from '../../core/calendar';
import { calendarText, dayOfMonth } from '../../locales/dates';
import { t } from '../../locales/words';
import { dailyStanding, solveOnDay, starsOfDay } from '../../profile/daily-streak';
import { dotted } from '../joined';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import './calendar.css';
import { useToday } from '../now';
import { calendarRoute, dayRoute } from './puzzle-routes';
import { useProgress } from './use-progress';

/** The dailies of one month, or of this one if `month` is null or still to come. */
export function Calendar({ month }: { readonly month: Day | null }): JSX.Element {
  const { router } = useServices();
  const [progress] = useProgress();
  const [now] = useToday();
  const today = dayOf(now);
  const first = monthStart(Math.min(month ?? today, today));
  const monday = first - weekdayOf(first);
  const { streak } = dailyStanding(progress, now);

  function turn(months: number, icon: 'previous' | 'next'): JSX.Element {
    const to = monthStart(first, months);
    const exists = to >= 0 && to <= today;
    return (
      <Button
        kind="square"
        aria-label={t(`calendar.${icon}`)}
        aria-disabled={!exists}
        onClick={() => exists && router.replace(calendarRoute(to))}
      >
        <Icon name={icon} />
      </Button>
    );
  }

  function dayCell(day: Day): JSX.Element {
    if (day > today) return <span>{dayOfMonth(day)}</span>;
    const earned = starsOfDay(progress, day) ?? 0;
    const onTime = solveOnDay(progress, day) !== undefined;
    const label = t('calendar.day', { date: calendarText(day, 'full'), earned });
    return (
      <button
        type="button"
        aria-label={dotted([label, earned > 0 && !onTime && t('calendar.late')])}
        aria-current={day === today ? 'date' : undefined}
        data-on-time={onTime || undefined}
        onClick={() => router.go(day === today ? ROUTES.daily : dayRoute(day))}
      >
        {dayOfMonth(day)}
        <small class="stars">{'★'.repeat(earned)}</small>
      </button>
    );
  }

  return (
    <div class="page wide calendar">
      <h1>{t('calendar.title')}</h1>
      <div class="calendar-month">
        {turn(-1, 'previous')}
        <h2 id="month" aria-live="polite">
          {calendarText(first, 'month')}
        </h2>
        {turn(1, 'next')}
      </div>
      <table aria-labelledby="month">
        <thead>
          <tr>
            {Array.from({ length: WEEK_DAYS }, (_, weekday) => (
              <th scope="col">{calendarText(monday + weekday, 'weekday')}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksAround(first).map((week) => (
            <tr>
              {week.map((day) => (
                <td>{day !== null && dayCell(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{t('calendar.note', { streak })}</p>
      <Button onClick={() => router.go(ROUTES.puzzles)}>{t('puzzles.map')}</Button>
    </div>
  );
}
