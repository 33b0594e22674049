import { type Day, makeDay } from '../../core/calendar';
import { PUZZLE_COUNT } from '../../learn/puzzles/collection';
import { type Idea, IDEAS } from '../../learn/puzzles/puzzle';
import { partsOf } from '../route-parts';
import { ROUTES } from '../routes';

// Public, like ROUTES, but kept out of the first load.
export const IDEAS_PART = 'ideas';
export const CALENDAR_PART = 'calendar';

export const IDEAS_ROUTE = `${ROUTES.puzzles}/${IDEAS_PART}`;

export const packRoute = (pack: number): string => `${ROUTES.puzzles}/${pack + 1}`;

export const missedRoute = (index: number): string => `${ROUTES.rush}/${index + 1}`;

export const dayRoute = (day: Day): string => `${ROUTES.daily}/${makeDay(day)}`;

export function calendarRoute(day: Day): string {
  return `${ROUTES.daily}/${CALENDAR_PART}/${makeDay(day).slice(0, -3)}`;
}

export function puzzleRoute(index: number, idea?: Idea): string {
  return `${ROUTES.puzzle}${index + 1}${idea ? `?idea=${idea}` : ''}`;
}

/** The puzzle whose number follows the screen's name, if there is one. */
export function puzzleIn(route: string): number | null {
  const index = Number(partsOf(route).join('/')) - 1;
  return Number.isInteger(index) && index >= 0 && index < PUZZLE_COUNT ? index : null;
}

export function ideaIn(route: string): Idea | undefined {
  const name = new URLSearchParams(route.split('?').at(1)).get('idea');
  return IDEAS.find((idea) => idea === name);
}
