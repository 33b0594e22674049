import { allHaveMoved, countCells, NOBODY, type Position, type Seat, seatToMove } from './position';

/** The seats that own a cell or have yet to move, given each seat's cell count. */
export function seatsIn(counts: readonly number[], played: number): Seat[] {
  return [...counts.keys()].filter((seat) => counts[seat] > 0 || seat >= played);
}

export function seatsLeft({ rules, played, ...board }: Omit<Position, 'status'>): Seat[] {
  const counts = countCells(board, rules.players);
  return seatsIn(counts, allHaveMoved(rules, played) ? rules.players : played);
}

/** Who places the last grain if no other seat is knocked out; NOBODY where there is no limit. */
export function lastMover(position: Position): Seat {
  const { rules, played } = position;
  const mover = seatToMove(position);
  if (rules.turns === 0 || mover === NOBODY) return NOBODY;
  const seats = seatsLeft(position);
  return seats[(seats.indexOf(mover) + rules.turns - played - 1) % seats.length];
}
