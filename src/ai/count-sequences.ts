import { perft } from '../rules/perft';
import { isOver, type Position } from '../rules/position';
import { Bitboard } from './bitboard/bitboard';
import { asTwoSided } from './bitboard/two-sided';
import { bitboardPerft } from './bitboard/tactics';

/** Perft, on bit planes wherever they apply. */
export function countSequences(position: Position, depth: number): number {
  if (position.rules.players > 2 || isOver(position)) return perft(position, depth);
  const board = new Bitboard(position.rules);
  board.load(asTwoSided(position));
  return bitboardPerft(board, depth);
}
