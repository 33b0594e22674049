import type { Moment } from '../../profile/puzzle-progress';

export function momentNow(): Moment {
  const now = new Date();
  return { time: now.getTime(), zone: -now.getTimezoneOffset() };
}
