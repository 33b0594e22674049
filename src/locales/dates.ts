import { LOCALE } from './words';

/** A day and month, with the year if it is not this one. */
export function dayText(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(LOCALE, { day: 'numeric', month: 'short', year });
}
