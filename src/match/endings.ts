import type { Level } from '../core/levels';
import { isOver, type Seat, seatToMove } from '../rules/position';
import { seatsLeft } from '../rules/turn-order';
import { type Match, openMatch } from './match';
import { kindOfSeat } from './seats';

/** Plays the seat of somebody who resigns among three or more. */
export const STAND_IN = 'hard' as const satisfies Level;

export function endedByPlayers({ position: { status } }: Match): boolean {
  return status.kind !== 'next' && (status.by === 'resignation' || status.by === 'agreement');
}

/** Before the end a review is a hint. */
export function mayReview({ record, position }: Match): boolean {
  return record.allowsHints || isOver(position);
}

/** Who RESIGN speaks for: the one person here who is still in, or of several, the one to move. */
export function seatToResign(match: Match): Seat | null {
  const here = localSeatsLeft(match);
  const seat = here.length === 1 ? here[0] : seatToMove(match.position);
  return match.position.played > 0 && here.includes(seat) ? seat : null;
}

export function hasStandIn({ position }: Match): boolean {
  return seatsLeft(position).length > 2;
}

export function withResignation(
  match: Match,
  seat: Seat,
  standIn: boolean = hasStandIn(match),
): Match {
  const { record } = match;
  const player = { ...record.players[seat], level: standIn ? STAND_IN : null };
  return openMatch({
    ...record,
    players: record.players.with(seat, player),
    resigned: [...record.resigned, seat],
    drawOffers: [],
    undone: [],
    unsent: record.unsent || seat === record.ownSeat,
  });
}

/** The computer always plays on, so a draw is for people to agree. */
export function mayOfferDraw(match: Match): boolean {
  const { record, position } = match;
  const allPeople = seatsLeft(position).every((seat) => !record.players[seat].level);
  const undecided = localSeatsLeft(match).some((seat) => !record.drawOffers.includes(seat));
  return allPeople && undecided && position.played > 0;
}

/** The game is drawn once every seat that is left has offered. */
export function withDrawOffer(match: Match, seats: Seat[] = localSeatsLeft(match)): Match {
  const { record } = match;
  return openMatch({
    ...record,
    drawOffers: [...new Set([...record.drawOffers, ...seats])],
    undone: [],
    unsent: record.unsent || seats.some((seat) => seat === record.ownSeat),
  });
}

function localSeatsLeft({ record, position }: Match): Seat[] {
  if (isOver(position)) return [];
  return seatsLeft(position).filter((seat) => kindOfSeat(record, seat) === 'local');
}
