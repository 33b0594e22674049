import { hasTwoSeatsLeft } from '../../ai/bitboard/two-sided';
import type { Searchers } from '../../ai/searchers';
import { isPlainRectangle } from '../../ai/two-sided-board';
import { type Game, positionsOf } from '../../rules/game';
import { type Cell, gridOf } from '../../rules/grid';
import { isOver, type Position, seatToMove, winnersOf } from '../../rules/position';
import { searchCrowd } from './crowd-search';
import { searchDuel, type Sequel, sequelOf } from './duel-search';
import { type Finding, LOST, WON } from './finding';

/** For each position of a game on 5×5. No clock is read, so a game always gets the same review. */
const POSITION_NODES = 900_000;
/** A longer game shares the nodes of this many positions. */
const MOST_FULL_POSITIONS = 60;
/** A node costs more on a board with more cells than this, and on one that is no plain rectangle. */
const USUAL_CELLS = 25;
const SHAPED_COST = 3;

/** The earliest finding of an analysis that was stopped. */
export interface Bookmark {
  readonly turn: number;
  readonly finding: Finding;
}

/**
 * Searches the positions from the last to the first, since each builds on the one after it. From a
 * `bookmark` it goes on just as if it had never stopped. `effort` scales the nodes.
 */
export function* analyse(
  searchers: Searchers,
  game: Game,
  bookmark: Bookmark | null = null,
  effort: number = 1,
): Generator<Bookmark> {
  const positions = positionsOf(game);
  const open = positions.filter((position) => !isOver(position));
  const nodes = Math.ceil(effort * nodesFor(game, open.length));
  let later = bookmark?.finding;
  for (const position of open.slice(0, bookmark?.turn).reverse()) {
    const turn = position.played;
    const cell = game.moves.at(turn);
    const played = (): Sequel | null => {
      if (cell === undefined) return null;
      return later ? sequelOf(cell, later) : lastMove(position, cell, positions[turn + 1]);
    };
    later = hasTwoSeatsLeft(position)
      ? searchDuel(searchers, position, played(), nodes)
      : searchCrowd(position, game.moves.slice(turn), nodes);
    yield { turn, finding: later };
  }
}

function nodesFor({ rules }: Game, positions: number): number {
  const sizeCost = Math.max(1, gridOf(rules).cells.length / USUAL_CELLS);
  const cost = sizeCost * (isPlainRectangle(rules) ? 1 : SHAPED_COST);
  return (POSITION_NODES * Math.min(1, MOST_FULL_POSITIONS / positions)) / cost;
}

function lastMove(before: Position, cell: Cell, { status }: Position): Sequel {
  const winners = winnersOf(status);
  const chances = winners.includes(seatToMove(before)) ? WON / winners.length : LOST;
  return { cell, chances, line: [cell] };
}
