import { type Level, LEVEL_RATINGS } from '../core/levels';
import type { Player } from './player';

/** The other levels have ways of their own, which no rating plays. */
const POINTS_OF_THE_SCALE: readonly Level[] = ['tricky', 'hard', 'expert'];

/** The level that a computer plays move for move. Null for a person, and for any other rating. */
export function trueLevelOf({ level, rating }: Player): Level | null {
  if (level === null || rating === undefined) return level;
  return POINTS_OF_THE_SCALE.find((point) => LEVEL_RATINGS[point] === rating) ?? null;
}
