import { countCells, NOBODY, type Position, seatToMove } from '../../rules/position';
import { seatsIn } from '../../rules/turn-order';
import type { TwoSidedPosition } from './bitboard';

/** Whether just two seats are left. */
export function hasTwoSeatsLeft(position: Position): boolean {
  const { rules, played } = position;
  return seatsIn(countCells(position, rules.players), played).length === 2;
}

/**
 * The position as the mover against everyone else. That is exact once two seats are left. With
 * more, the rivals are one cat that makes their single worst reply, and nothing is counted.
 */
export function asTwoSided(position: Position): TwoSidedPosition {
  const { rules, grains, played } = position;
  const mover = seatToMove(position);
  const side = played & 1;
  const owners = position.owners.map((owner) => {
    if (owner === NOBODY) return NOBODY;
    return owner === mover ? side : 1 - side;
  });
  return { rules, grains, owners, played, lastTurn: hasTwoSeatsLeft(position) ? rules.turns : 0 };
}
