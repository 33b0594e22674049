export const DAY_MILLISECONDS = 86_400_000;
export const WEEK_DAYS = 7;

/** A calendar date, as days since 1 January 1970. It is the same date in every time zone. */
export type Day = number;

export interface Moment {
  readonly time: number;
  /** Minutes ahead of UTC, where and when it was. */
  readonly zone: number;
}

/** The local date. No hours are counted, so no clock change matters. */
export function dayOf({ time, zone }: Moment): Day {
  return Math.floor((time + zone * 60_000) / DAY_MILLISECONDS);
}

/** Year first, as in `2027-01-04`, which friends in any language read alike. */
export function makeDay(day: Day): string {
  return new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

/** Null unless it is a real date from 1970 on, written as `makeDay` writes it. */
export function parseDay(text: string): Day | null {
  const day = Date.parse(`${text}T00:00Z`) / DAY_MILLISECONDS;
  // Some browsers read 30 February as a day in March.
  return day >= 0 && makeDay(day) === text ? day : null;
}

/** Monday is 0. */
export function weekdayOf(day: Day): number {
  return (day + 3) % WEEK_DAYS;
}

/** The first day of the month that comes `months` after this day's. */
export function monthStart(day: Day, months: number = 0): Day {
  const date = new Date(day * DAY_MILLISECONDS);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months) / DAY_MILLISECONDS;
}

/** The month of `day` in rows from Monday to Sunday, with null for the days of other months. */
export function weeksAround(day: Day): (Day | null)[][] {
  const [first, next] = [monthStart(day), monthStart(day, 1)];
  const monday = first - weekdayOf(first);
  return Array.from({ length: Math.ceil((next - monday) / WEEK_DAYS) }, (_, week) =>
    Array.from({ length: WEEK_DAYS }, (__, weekday) => {
      const date = monday + week * WEEK_DAYS + weekday;
      return date >= first && date < next ? date : null;
    }),
  );
}
