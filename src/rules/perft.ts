import { playMove } from './move';
import { legalMoves, type Position } from './position';

/** The number of legal move sequences of exactly `depth` moves from here. */
export function perft(position: Position, depth: number): number {
  if (depth === 0) return 1;
  const moves = legalMoves(position);
  if (depth === 1) return moves.length;
  return moves.reduce((sum, cell) => sum + perft(playMove(position, cell).after, depth - 1), 0);
}
