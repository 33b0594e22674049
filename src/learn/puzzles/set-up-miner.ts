import { asTwoSided } from '../../ai/bitboard/two-sided';
import { pick, type Random } from '../../core/random';
import type { Cell } from '../../rules/grid';
import { type Move, playMove } from '../../rules/move';
import {
  countCells,
  isReady,
  legalMoves,
  type Position,
  startPosition,
} from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { stealsOf } from '../line';
import { mainLine } from './main-line';
import { puzzleOf } from './miner';
import { Prover } from './prover';
import type { Puzzle } from './puzzle';
import { asSetUp, isReadableFight, nudged, skirmish } from './skirmish';

/** A solver has to see every chain of the main line through. */
const MOST_WAVES = 8;
/** A win in one is a choice between at least this many topples. */
const LEAST_TOPPLES = 3;
/** Changes tried on one position before another is taken. */
const MOST_NUDGES = 120;

export interface Order {
  readonly board: RuleSet;
  readonly moves: number;
  readonly by: Puzzle['by'];
}

/** Finds such a puzzle, as a position that is set up with seat a to move. */
export function mineSetUp(order: Order, random: Random): Puzzle {
  for (;;) {
    const fights = skirmish(order.board, random).filter(isReadableFight);
    if (fights.length === 0) continue;
    const start = startPosition(asSetUp(pick(random, fights), turnsFor(order, random)));
    const puzzle = composeFrom(start, order, random);
    if (puzzle) return puzzle;
  }
}

/** Either side may have the last move, except that no game is a single turn long. */
function turnsFor({ moves, by }: Order, random: Random): number {
  return by === 'wipeout' ? 0 : Math.max(2, 2 * moves - pick(random, [0, 1]));
}

/** Changes a won position a cell at a time, and keeps each change that leaves the win no easier. */
function composeFrom(start: Position, order: Order, random: Random): Puzzle | null {
  const prover = new Prover(start);
  let best: { position: Position; moves: number; ways: number } | null = null;
  for (let nudge = 0; nudge < MOST_NUDGES && (best || nudge === 0); nudge++) {
    const position: Position = best ? nudged(best.position, random) : start;
    const [ours, theirs] = countCells(position, 2);
    // A lead that only needs keeping is no puzzle.
    if (!isReadableFight(position) || (order.by === 'count' && ours >= theirs)) continue;
    prover.board.load(asTwoSided(position));
    const moves = prover.shortestWin(order.moves);
    if (moves === null || (best && moves < best.moves)) continue;
    const wins = prover.winningMoves(moves);
    if (best && moves === best.moves && wins.length > best.ways) continue;
    best = { position, moves, ways: wins.length };
    const puzzle = moves === order.moves && wins.length === 1 && puzzleIn(position, wins[0], moves);
    if (puzzle && puzzle.by === order.by) return puzzle;
  }
  return null;
}

function puzzleIn(position: Position, solution: Cell, moves: number): Puzzle | null {
  const rules = asSetUp(position, position.rules.turns);
  const start = startPosition(rules);
  if (isObvious(start, playMove(start, solution), moves)) return null;
  const line = mainLine(start, solution, moves);
  const canBeFollowed = line.every(({ waves }) => waves.length <= MOST_WAVES);
  return canBeFollowed ? puzzleOf({ rules, moves: [] }, line, moves) : null;
}

/** Whether the solution is all but the only move that does anything. */
function isObvious(start: Position, first: Move, moves: number): boolean {
  const topples = legalMoves(start).filter((cell) => isReady(start, cell));
  const thefts = topples.filter((cell) => stealsOf(playMove(start, cell)) > 0);
  if (moves === 1) return topples.length < LEAST_TOPPLES || thefts.length < 2;
  return stealsOf(first) > 0 && thefts.length < 2;
}
