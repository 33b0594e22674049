import { type Random, shuffled } from '../../core/random';
import { gridOf } from '../../rules/grid';
import type { RuleSet } from '../../rules/rule-set';
import { DAILY_BOARDS, PACK_BOARDS } from './boards';
import { difficultyOf } from './miner';
import type { Puzzle } from './puzzle';
import { mineSetUp } from './set-up-miner';

const PACK_LENGTHS = [1, 2, 3];
/** From Monday to Sunday: the length of the win, and on how many days running. */
const WEEK = [
  { moves: 2, days: 3 },
  { moves: 3, days: 3 },
  { moves: 4, days: 1 },
];
/** The rest of a batch is won by a wipe-out. */
const COUNT_SHARE = 0.25;
/** On a larger board, a defender with a move to make can always settle out of reach. */
const MOST_CELLS_TO_CORNER = 25;
/** Past this share of a batch, a kind of first move is turned away. */
const MOST_ALIKE = 0.4;
/** But only so many times running, since other kinds are rare and take long to find. */
const MOST_REFUSALS = { packs: 30, dailies: 8 };

export interface Mining {
  readonly random: Random;
  readonly onFound: () => void;
}

export const PACKS_MINED = PACK_BOARDS.length * PACK_LENGTHS.length;

export function minePacks(mining: Mining, packSize: number): Puzzle[] {
  return PACK_BOARDS.flatMap((boards) =>
    PACK_LENGTHS.flatMap((moves) =>
      // A win in one is nearly always a chain, however long one looks.
      mineBatch(mining, boards, moves, packSize, moves === 1 ? 0 : MOST_REFUSALS.packs),
    ),
  );
}

/** In date order from a Monday, each day harder than any of the weekday before. */
export function mineWeeks(mining: Mining, weeks: number): Puzzle[] {
  const byWeekday = WEEK.flatMap(({ moves, days }) => {
    const batch = mineBatch(mining, DAILY_BOARDS, moves, days * weeks, MOST_REFUSALS.dailies);
    return Array.from({ length: days }, () => shuffled(mining.random, batch.splice(0, weeks)));
  });
  return byWeekday[0].flatMap((_, week) => byWeekday.map((puzzles) => puzzles[week]));
}

/** Easiest first. */
function mineBatch(
  { random, onFound }: Mining,
  boards: readonly RuleSet[],
  moves: number,
  size: number,
  mostRefusals: number,
): Puzzle[] {
  const batch: Puzzle[] = [];
  let refusals = 0;
  while (batch.length < size) {
    const board = boards[batch.length % boards.length];
    const canFlee = moves > 1 && gridOf(board).cells.length > MOST_CELLS_TO_CORNER;
    const by = canFlee || batch.length < COUNT_SHARE * size ? 'count' : 'wipeout';
    const puzzle = mineSetUp({ board, moves, by }, random);
    const alike = batch.filter(({ ideas }) => ideas[0] === puzzle.ideas[0]).length;
    if (alike >= MOST_ALIKE * size && refusals++ < mostRefusals) continue;
    refusals = 0;
    batch.push(puzzle);
    onFound();
  }
  return batch.sort((a, b) => difficultyOf(a) - difficultyOf(b));
}
