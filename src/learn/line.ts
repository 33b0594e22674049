import type { Cell } from '../rules/grid';
import { cellsStolen, type Move, playMove } from '../rules/move';
import type { Position, Seat } from '../rules/position';

export function playLine(from: Position, line: readonly Cell[]): Move[] {
  const moves: Move[] = [];
  for (const cell of line) moves.push(playMove(moves.at(-1)?.after ?? from, cell));
  return moves;
}

export function stealsOf(move: Move): number {
  return cellsStolen(move).length;
}

export function takenFrom(seat: Seat, move: Move): Cell[] {
  return cellsStolen(move).filter((cell) => move.before.owners[cell] === seat);
}

/** The first of the moves that take most, unless none takes anything. */
export function biggestSteal(
  moves: readonly Move[],
  taken: (move: Move) => number = stealsOf,
): Move | undefined {
  const most = Math.max(1, ...moves.map(taken));
  return moves.find((move) => taken(move) === most);
}
