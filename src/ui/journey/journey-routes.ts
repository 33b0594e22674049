import type { Host, JourneyLevel } from '../../learn/journey/levels';
import { ROUTES } from '../routes';

export const LESSON_PART = 'lesson';

export function levelRoute({ id }: JourneyLevel): string {
  return `${ROUTES.journey}/${id}`;
}

export function lessonRoute(host: Host): string {
  return `${ROUTES.journey}/${LESSON_PART}/${host}`;
}
