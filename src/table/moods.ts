import type { Mood } from '../art/cat';
import type { Match } from '../match/match';
import { countCells, type Seat } from '../rules/position';
import { seatsLeft } from '../rules/turn-order';

/** A gap of this share of the board makes a cat smug, or sour. */
const TELLING_LEAD = 0.12;

export function isOut({ position }: Match, seat: Seat): boolean {
  return !seatsLeft(position).includes(seat);
}

/** The face that a seat's cat wears between events. */
export function restingMood(match: Match, seat: Seat): Mood {
  const { position, record } = match;
  const { status } = position;
  if (status.kind === 'won') return status.seat === seat ? 'joy' : 'crying';
  if (status.kind === 'draw') return status.seats.includes(seat) ? 'grumpy' : 'crying';
  if (isOut(match, seat)) return 'asleep';
  if (status.seat === seat && record.players[seat].level) return 'thinking';

  const counts = countCells(position, record.players.length);
  const lead = (counts[seat] - Math.max(...counts.with(seat, 0))) / position.grains.length;
  if (lead >= TELLING_LEAD) return 'smug';
  return lead <= -TELLING_LEAD ? 'grumpy' : 'calm';
}
