import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Day, dayOf, parseDay } from '../../core/calendar';
import { calendarText } from '../../locales/dates';
import { t } from '../../locales/words';
import { Button } from '../parts/button';
import { Message } from '../parts/message';
import { partsOf } from '../route-parts';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import { Calendar } from './calendar';
import { Daily } from './daily';
import { useToday } from '../now';
import { CALENDAR_PART } from './puzzle-routes';

export function DailyScreen({ route }: ScreenProps): JSX.Element {
  const parts = partsOf(route);
  if (parts[0] === CALENDAR_PART) return <Calendar month={parseDay(`${parts[1]}-01`)} />;
  if (parts.length === 0) return <DailyOf key="today" />;
  const day = parseDay(parts.join('/'));
  if (day !== null) return <DailyOf key={day} asked={day} />;
  return <NoDaily title={t('daily.noDate')} why={t('daily.noDateWhy')} />;
}

/** Today's, unless another date is `asked` for. */
function DailyOf({ asked }: { readonly asked?: Day }): JSX.Element {
  const { router } = useServices();
  // A puzzle begun before midnight stays that day's, and can be finished the next.
  const underWay = useRef(false);
  const [now, renew] = useToday(() => underWay.current);
  const day = asked ?? dayOf(now);
  if (day > dayOf(now)) {
    const why = t('daily.notYetWhy', { date: calendarText(day, 'full') });
    return <NoDaily title={t('daily.notYet')} why={why} />;
  }
  const toToday = asked === undefined ? renew : () => router.go(ROUTES.daily);
  return <Daily key={day} day={day} now={now} underWay={underWay} toToday={toToday} />;
}

function NoDaily({ title, why }: { readonly title: string; readonly why: string }): JSX.Element {
  const { router } = useServices();
  return (
    <Message title={title}>
      <p>{why}</p>
      <Button kind="primary" onClick={() => router.replace(ROUTES.daily)}>
        {t('daily.today')}
      </Button>
    </Message>
  );
}
