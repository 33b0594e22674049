import type { Level } from '../core/levels';
import type { Cell } from '../rules/grid';
import { type Move, playMove } from '../rules/move';
import { type Position, type Seat, seatToMove, startPosition } from '../rules/position';
import type { GameRecord } from './game-record';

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
  return record.moves.reduce(advance, start);
}

export function withMove(match: Match, cell: Cell): Match {
  const { moves, undone } = match.record;
  const changes = {
    moves: [...moves, cell],
    undone: undone[0] === cell ? undone.slice(1) : [],
    onlyWatched: false,
    clockUsed: 0,
  };
  return advance(withRecord(match, changes), cell);
}

/** For changes that leave the moves alone. */
export function withRecord(match: Match, changes: Partial<GameRecord>): Match {
  return { ...match, record: { ...match.record, ...changes } };
}

/** Null where a person is next, or nobody. */
export function levelToMove({ record, position }: Match): Level | null {
  return record.players[seatToMove(position)]?.level ?? null;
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
