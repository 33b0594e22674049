import { asTwoSided } from '../../ai/bitboard/two-sided';
import { deepen, MAX_DEPTH } from '../../ai/search/deepen';
import type { Searchers } from '../../ai/searchers';
import type { Cell } from '../../rules/grid';
import { playMove } from '../../rules/move';
import { isOver, legalMoves, type Position, seatToMove } from '../../rules/position';
import { isCertain, LOST } from './finding';
import { scoreMoves, topOf } from './score-moves';

/** The most moves in a line that is a guess, and in one that is followed to its certain end. */
const GUESSED_MOVES = 6;
const CERTAIN_MOVES = 40;
/** With fewer nodes than this for each legal move, a guess is worth one reply and no more. */
const NODES_FOR_A_LINE = 40;
const GUESS_SHARE = 1 / 16;

export function cutToLength(line: readonly Cell[], chances: number): Cell[] {
  return line.slice(0, isCertain(chances) ? CERTAIN_MOVES : GUESSED_MOVES);
}

/** Best play by both sides after `first`, which has these `chances`. It draws on the last search. */
export function follow(
  searchers: Searchers,
  from: Position,
  first: Cell,
  chances: number,
  nodes: number,
): Cell[] {
  const guessed = nodes < NODES_FOR_A_LINE * legalMoves(from).length ? 2 : GUESSED_MOVES;
  const length = isCertain(chances) ? CERTAIN_MOVES : guessed;
  const line = [first];
  let position = playMove(from, first).after;
  while (!isOver(position) && line.length < length) {
    const isMover = seatToMove(position) === seatToMove(from);
    const cell =
      isCertain(chances) && isMover === (chances === LOST)
        ? stoutestMove(searchers, position, nodes)
        : bestMove(searchers, position, isCertain(chances) ? nodes : nodes * GUESS_SHARE);
    line.push(cell);
    position = playMove(position, cell).after;
  }
  return line;
}

function bestMove(searchers: Searchers, position: Position, nodes: number): Cell {
  const searcher = searchers.loaded(asTwoSided(position), true);
  const candidates = legalMoves(position).map((cell) => ({ cell, noise: 0 }));
  return deepen(searcher, candidates, MAX_DEPTH, () => searcher.nodes >= nodes).cell;
}

/** Where every move loses, only a score for each tells which loses last, or by least. */
function stoutestMove(searchers: Searchers, position: Position, nodes: number): Cell {
  const searcher = searchers.loaded(asTwoSided(position), true);
  return topOf(scoreMoves(searcher, legalMoves(position), nodes)).cell;
}
