import type { Day } from '../../core/calendar';
import { puzzleNumbered } from './collection';
import pool from './dailies.json';
import { type Puzzle, readPuzzle } from './puzzle';

/** Monday 4 January 2027. The pool is whole weeks, so each time round it starts on a Monday. */
export const FIRST_POOL_DAY: Day = 20_822;
export const POOL_SIZE = pool.length;

// Earlier dates share the numbered wins in 2 to 4. Links to those dates depend on these figures.
const FIRST_SHARED = 80;
const SHARED_COUNT = 240;
const SHARED_STRIDE = 97;

export function dailyPuzzle(day: Day): Puzzle {
  return day < FIRST_POOL_DAY
    ? puzzleNumbered(FIRST_SHARED + ((day * SHARED_STRIDE) % SHARED_COUNT))
    : readPuzzle(pool[(day - FIRST_POOL_DAY) % POOL_SIZE]);
}
