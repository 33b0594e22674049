import * as v from 'valibot';
import { mendingReader } from './mend';
import { Count } from './saved-player';
import type { StoredValue } from './stored-value';

const VERSION = 1;
/** Beyond this, the room that was visited longest ago makes way. */
const MOST_ROOMS = 200;

const SeatSchema = v.object({
  code: v.string(),
  /** Whoever has it has the seat, so it goes to the server and into a backup, and nowhere else. */
  secret: v.string(),
  visitedAt: Count,
  /** As last seen. `lobby` is a guest's seat in a room that the host has yet to start. */
  state: v.picklist(['unseated', 'hosting', 'lobby', 'begun']),
  /** A move that the server has yet to rule on, kept so that a reload does not lose it. */
  move: v.nullable(v.object({ step: Count, cell: v.string() })),
});

const SeatsSchema = v.object({ version: v.literal(VERSION), seats: v.array(SeatSchema) });

export type LiveSeat = v.InferOutput<typeof SeatSchema>;
/** The live rooms that this device has been in, the latest first. */
export type LiveSeats = v.InferOutput<typeof SeatsSchema>;

const NONE: LiveSeats = { version: VERSION, seats: [] };

export const LIVE_SEATS: StoredValue<LiveSeats> = {
  name: 'live',
  initial: NONE,
  read: mendingReader('live', SeatsSchema, NONE),
  // A secret that holds a seat is worth more than one that has only watched.
  merge: (ours, theirs) =>
    listed([
      ...ours.seats.filter(isSeated),
      ...theirs.seats.filter(isSeated),
      ...ours.seats,
      ...theirs.seats,
    ]),
};

export function isSeated({ state }: LiveSeat): boolean {
  return state !== 'unseated';
}

/** Of two entries for a room, the first stands. */
function listed(all: readonly LiveSeat[]): LiveSeats {
  const byCode = new Map(all.toReversed().map((seat) => [seat.code, seat]));
  const seats = [...byCode.values()].sort(
    (a, b) => Number(isSeated(b)) - Number(isSeated(a)) || b.visitedAt - a.visitedAt,
  );
  return { version: VERSION, seats: seats.slice(0, MOST_ROOMS) };
}

export function seatInRoom({ seats }: LiveSeats, code: string): LiveSeat | undefined {
  return seats.find((seat) => seat.code === code);
}

export function withLiveSeat({ seats }: LiveSeats, seat: LiveSeat): LiveSeats {
  return listed([seat, ...seats]);
}
