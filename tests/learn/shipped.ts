import { PUZZLE_COUNT, puzzleNumbered } from '../../src/learn/puzzles/collection';
import { dailyPuzzle, FIRST_POOL_DAY, POOL_SIZE } from '../../src/learn/puzzles/daily';

export const NUMBERED = Array.from({ length: PUZZLE_COUNT }, (_, index) => puzzleNumbered(index));
export const POOL = Array.from({ length: POOL_SIZE }, (_, day) =>
  dailyPuzzle(FIRST_POOL_DAY + day),
);
export const SHIPPED = [...NUMBERED, ...POOL];
