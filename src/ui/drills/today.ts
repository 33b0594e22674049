import { dayOf } from '../../core/calendar';
import { momentNow } from '../puzzles/now';

/** The local date, as days since 1 January 1970. */
export function today(): number {
  return dayOf(momentNow());
}
