import { NOBODY, type Position, seatToMove } from '../../rules/position';
import { seatsLeft } from '../../rules/turn-order';
import type { TwoSidedPosition } from '../two-sided-board';

/** Whether just two seats are left. */
export function hasTwoSeatsLeft(position: Position): boolean {
  return seatsLeft(position).length === 2;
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
