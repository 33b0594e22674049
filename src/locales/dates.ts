import { type Day, DAY_MILLISECONDS } from '../core/calendar';
import { isRightToLeft } from './languages';
import { currentLocale, language } from './words';

/** A day and month, with the year if it is not this one. */
export function dayText(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(currentLocale(), { day: 'numeric', month: 'short', year });
}

const CALENDAR_FORMATS = {
  full: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  brief: { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'short' },
  initial: { weekday: 'narrow' },
} as const;

export function calendarText(day: Day, format: keyof typeof CALENDAR_FORMATS | 'day'): string {
  const date = new Date(day * DAY_MILLISECONDS);
  // A calendar's square holds the bare figure, to which Chinese dates would add a sign.
  if (format === 'day') return String(date.getUTCDate());
  // Arabic has no short weekdays: only whole ones, or single letters.
  const isNarrow = format === 'weekday' && isRightToLeft(language.get());
  const options = { ...CALENDAR_FORMATS[isNarrow ? 'initial' : format], timeZone: 'UTC' };
  return date.toLocaleDateString(currentLocale(), options);
}

/** A bare figure, as in a calendar's grid. A formatted date would add a unit in Chinese. */
export function dayOfMonth(day: Day): number {
  return new Date(day * DAY_MILLISECONDS).getUTCDate();
}
