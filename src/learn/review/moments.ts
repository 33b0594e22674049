import type { Move } from '../../rules/move';
import type { Seat } from '../../rules/position';
import { seatsLeft } from '../../rules/turn-order';
import { stealsOf } from '../line';
import type { Claim } from './claim';
import { commentOn } from './comment';
import { markOf } from './judge';
import { type Report, turnsOf } from './report';

const SWINGS = 3;

export interface KnockOut {
  readonly seat: Seat;
  readonly move: Move;
  /** The seat's last move that had a better one, and what that would have done. */
  readonly chance: { readonly turn: number; readonly claim: Claim } | null;
}

/** The moves that took most cells, in the order of play. */
export function biggestSwings(played: readonly Move[]): Move[] {
  return played
    .filter((move) => stealsOf(move) > 0)
    .sort((a, b) => stealsOf(b) - stealsOf(a))
    .slice(0, SWINGS)
    .sort((a, b) => a.before.played - b.before.played);
}

export function knockOutsIn(report: Report, played: readonly Move[]): KnockOut[] {
  return played.flatMap((move) =>
    seatsLeft(move.before)
      .filter((seat) => !seatsLeft(move.after).includes(seat))
      .map((seat) => ({ seat, move, chance: lastChanceOf(report, seat) })),
  );
}

function lastChanceOf(report: Report, seat: Seat): KnockOut['chance'] {
  const { judgements, findings, positions } = report;
  const turn = turnsOf(report, seat).findLast((it) => markOf(judgements[it]));
  const finding = turn === undefined ? undefined : findings[turn];
  if (turn === undefined || !finding) return null;
  const { better } = commentOn(positions[turn], finding);
  return better && { turn, claim: better };
}
