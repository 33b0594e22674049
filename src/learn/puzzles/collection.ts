import { idOfStored, type Puzzle, readPuzzle } from './puzzle';
import stored from './puzzles.json';

export const PACK_SIZE = 20;

/** Puzzles are numbered from 0, easiest first. */
export const PUZZLE_COUNT = stored.length;
export const PACK_COUNT = Math.ceil(PUZZLE_COUNT / PACK_SIZE);

export function puzzleNumbered(index: number): Puzzle {
  return readPuzzle(stored[index]);
}

export function idOf(index: number): string {
  return idOfStored(stored[index]);
}

export function packOf(index: number): number {
  return Math.floor(index / PACK_SIZE);
}

export function indicesIn(pack: number): number[] {
  return [...stored.keys()].slice(pack * PACK_SIZE, (pack + 1) * PACK_SIZE);
}
