import { perft } from '../rules/perft';
import { isOver, type Position } from '../rules/position';
import { asTwoSided } from './bitboard/two-sided';
import { bitboardPerft } from './bitboard/tactics';
import { boardFor } from './board-for';

/** Perft, on the search's own boards wherever they apply. */
export function countSequences(position: Position, depth: number): number {
  if (position.rules.players > 2 || isOver(position)) return perft(position, depth);
  const board = boardFor(position.rules);
  board.load(asTwoSided(position));
  return bitboardPerft(board, depth);
}
