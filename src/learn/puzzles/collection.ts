import { type Idea, ideasOfStored, idOfStored, type Puzzle, readPuzzle } from './puzzle';
import fromGames from './puzzles.json';
import setUp from './set-up-puzzles.json';

/** New puzzles go at the end, since links and the earlier dailies hold their numbers. */
const stored = [...fromGames, ...setUp];

export const PACK_SIZE = 20;

/** Puzzles are numbered from 0. */
export const PUZZLE_COUNT = stored.length;
/** The first so many are on the plain square boards, easiest first. */
export const PLAIN_COUNT = fromGames.length;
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

export function indicesWith(idea: Idea): number[] {
  return [...stored.keys()].filter((index) => ideasOfStored(stored[index]).includes(idea));
}

/**
 * The puzzle with this idea to practise after puzzle `after`: the next unsolved one, going round
 * from the end, or simply the next once all are solved.
 */
export function nextWith(idea: Idea, after: number, isSolved: (index: number) => boolean): number {
  const all = indicesWith(idea);
  const inTurn = [...all.filter((it) => it > after), ...all.filter((it) => it <= after)];
  return inTurn.find((index) => !isSolved(index)) ?? inTurn[0];
}
