import type { Cell } from '../../rules/grid';
import { playMove } from '../../rules/move';
import {
  countCells,
  isOver,
  legalMoves,
  NOBODY,
  type Position,
  type Seat,
  seatToMove,
} from '../../rules/position';
import { seatsLeft } from '../../rules/turn-order';
import { hasTwoSeatsLeft } from '../bitboard/two-sided';

/** Whether three or more seats are left, and the mover will not move again before the count. */
export function isMultiSeatEnding(position: Position): boolean {
  const { rules, played } = position;
  if (rules.turns === 0 || hasTwoSeatsLeft(position)) return false;
  return rules.turns - played <= seatsLeft(position).length;
}

/** The move that leads the count by most, if each later seat then steals all that it can. */
export function multiSeatEndingMove(
  position: Position,
  cells: readonly Cell[],
  mustStop: () => boolean,
): Cell {
  const seat = seatToMove(position);
  const outcomes = cells
    .map((cell) => ({ cell, after: playMove(position, cell).after }))
    .sort((a, b) => leadOf(b.after, seat) - leadOf(a.after, seat));
  let best = { cell: outcomes[0].cell, lead: -Infinity };
  for (const { cell, after } of outcomes) {
    let final = after;
    while (!isOver(final) && !mustStop()) final = greediestMove(final);
    if (!isOver(final)) break;
    if (leadOf(final, seat) > best.lead) best = { cell, lead: leadOf(final, seat) };
  }
  return best.cell;
}

/** The moves that win the game by placing its last grain. */
export function lastGrainWins(position: Position): Cell[] {
  if (position.played + 1 !== position.rules.turns) return [];
  const seat = seatToMove(position);
  return legalMoves(position).filter((cell) => leadOf(playMove(position, cell).after, seat) > 0);
}

function greediestMove(position: Position): Position {
  const seat = seatToMove(position);
  const moves = legalMoves(position);
  // All empty cells gain one cell alike, and so need trying only once.
  const empty = moves.find((cell) => position.owners[cell] === NOBODY);
  return moves
    .filter((cell) => cell === empty || position.owners[cell] !== NOBODY)
    .map((cell) => playMove(position, cell).after)
    .reduce((best, other) => (leadOf(other, seat) > leadOf(best, seat) ? other : best));
}

function leadOf(position: Position, seat: Seat): number {
  const counts = countCells(position, position.rules.players);
  return counts[seat] - Math.max(...counts.with(seat, 0));
}
