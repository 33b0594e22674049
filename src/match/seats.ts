import { isOver, type Position, type Seat, seatToMove } from '../rules/position';
import type { GameRecord } from './game-record';

/** Where a seat's moves come from: this device's screen, the engine, or somebody far away. */
export type SeatKind = 'local' | 'computer' | 'remote';

export function kindOfSeat({ players, ownSeat, occasion }: GameRecord, seat: Seat): SeatKind {
  // In a live room the server plays the computer's seats.
  if (occasion?.kind === 'live')
    return seat === ownSeat && !players[seat].level ? 'local' : 'remote';
  if (players[seat].level) return 'computer';
  return ownSeat === null || ownSeat === seat ? 'local' : 'remote';
}

/** Null once the game is over. */
export function kindToMove({
  record,
  position,
}: {
  readonly record: GameRecord;
  readonly position: Position;
}): SeatKind | null {
  return isOver(position) ? null : kindOfSeat(record, seatToMove(position));
}
