import { parseArgs } from 'node:util';
import { PUZZLE_COUNT, puzzleNumbered } from '../learn/puzzles/collection';
import { dailyPuzzle, FIRST_POOL_DAY, POOL_SIZE } from '../learn/puzzles/daily';
import { makePuzzleLine } from '../learn/puzzles/puzzle';

/** The numbered puzzles in order, and then the pool of dailies. */
export function puzzlesCommand(args: string[]): void {
  parseArgs({ args });
  for (let index = 0; index < PUZZLE_COUNT; index++)
    console.log(makePuzzleLine(puzzleNumbered(index)));
  for (let day = FIRST_POOL_DAY; day < FIRST_POOL_DAY + POOL_SIZE; day++)
    console.log(makePuzzleLine(dailyPuzzle(day)));
}
