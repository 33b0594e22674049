import { parseArgs } from 'node:util';
import { PUZZLE_COUNT, puzzleNumbered } from '../learn/puzzles/collection';
import { makePuzzleLine } from '../learn/puzzles/puzzle';

export function puzzlesCommand(args: string[]): void {
  parseArgs({ args });
  for (let index = 0; index < PUZZLE_COUNT; index++)
    console.log(makePuzzleLine(puzzleNumbered(index)));
}
