import type { Level } from '../core/levels';
import type { Cell } from '../rules/grid';
import { type Move, playMove } from '../rules/move';
import {
  isOver,
  type Position,
  type Seat,
  seatToMove,
  startPosition,
  type Status,
} from '../rules/position';
import { seatsLeft } from '../rules/turn-order';
import type { GameRecord } from './game-record';
import { kindOfSeat } from './seats';

/** A record with what follows from its moves. */
export interface Match {
  readonly record: GameRecord;
  readonly position: Position;
  /** The seat that made each move. */
  readonly movers: readonly Seat[];
  readonly lastMove: Move | null;
  /** The last move that toppled anything. */
  readonly lastChain: Move | null;
  /** In waves. */
  readonly longestChain: number;
}

export function openMatch(record: GameRecord): Match {
  const position = startPosition(record.rules);
  const start = { record, position, movers: [], lastMove: null, lastChain: null, longestChain: 0 };
  const match = record.moves.reduce(advance, start);
  return { ...match, position: { ...match.position, status: statusOf(match) } };
}

export function withMove(match: Match, cell: Cell): Match {
  const { record, position } = match;
  const { moves, undone, drawOffers, ownSeat } = record;
  const mover = seatToMove(position);
  const changes = {
    moves: [...moves, cell],
    undone: undone[0] === cell ? undone.slice(1) : [],
    // To move is to decline.
    drawOffers: drawOffers.includes(mover) ? drawOffers : [],
    unsent: record.unsent || (ownSeat !== null && kindOfSeat(record, mover) !== 'remote'),
    clockUsed: 0,
  };
  return advance(withRecord(match, changes), cell);
}

/** For changes that leave the moves and the result alone. */
export function withRecord(match: Match, changes: Partial<GameRecord>): Match {
  return { ...match, record: { ...match.record, ...changes } };
}

/** Null where a person is next, or nobody. */
export function levelToMove({ record, position }: Match): Level | null {
  return record.players[seatToMove(position)]?.level ?? null;
}

/** The rules' verdict, unless the players have ended the game first. */
function statusOf({ record, position }: Match): Status {
  if (isOver(position)) return position.status;
  const seats = seatsLeft(position);
  const lost = (seat: Seat): boolean =>
    record.resigned.includes(seat) && !record.players[seat].level;
  const winner = seats.find((seat) => !lost(seat));
  if (seats.some(lost) && winner !== undefined)
    return { kind: 'won', seat: winner, by: 'resignation' };
  const agreed = seats.every((seat) => record.drawOffers.includes(seat));
  return agreed ? { kind: 'draw', seats, by: 'agreement' } : position.status;
}

function advance(match: Match, cell: Cell): Match {
  const move = playMove(match.position, cell);
  return {
    record: match.record,
    position: move.after,
    movers: [...match.movers, move.seat],
    lastMove: move,
    lastChain: move.waves.length > 0 ? move : match.lastChain,
    longestChain: Math.max(match.longestChain, move.waves.length),
  };
}
