import { useLayoutEffect, useState } from 'preact/hooks';
import { type Day, dayOf, type Moment } from '../core/calendar';
import { useOnReturn } from './hooks';

/** One timer set for midnight would come late after a sleep, or a change of the clock. */
const CHECK_MILLISECONDS = 1000;

export function momentNow(): Moment {
  const now = new Date();
  return { time: now.getTime(), zone: -now.getTimezoneOffset() };
}

export function today(): Day {
  return dayOf(momentNow());
}

/** A moment of today, and a way to renew it. It follows the date, but lags a day if it `isHeld`. */
export function useToday(isHeld: () => boolean = () => false): [Moment, () => void] {
  const [shown, setShown] = useState(momentNow);
  const renew = (): void => setShown(momentNow());
  function check(): void {
    const daysOff = Math.abs(dayOf(momentNow()) - dayOf(shown));
    if (daysOff > (isHeld() ? 1 : 0)) renew();
  }
  useOnReturn(check);
  useLayoutEffect(() => {
    const timer = setInterval(check, CHECK_MILLISECONDS);
    return () => clearInterval(timer);
  });
  return [shown, renew];
}
