import type { Level } from '../core/levels';
import type { Cell } from '../rules/grid';
import { type Move, playMove } from '../rules/move';
import { type Position, seatToMove, startPosition } from '../rules/position';
import type { GameRecord } from './game-record';

/** A record with what follows from its moves. */
export interface Match {
  readonly record: GameRecord;
  readonly position: Position;
  readonly lastMove: Move | null;
  /** In waves. */
  readonly longestChain: number;
}

export function openMatch(record: GameRecord): Match {
  const start = { position: startPosition(record.rules), lastMove: null, longestChain: 0 };
  return record.moves.reduce(advance, { record, ...start });
}

export function withMove(match: Match, cell: Cell): Match {
  const { record } = match;
  const undone = record.undone[0] === cell ? record.undone.slice(1) : [];
  return advance({ ...match, record: { ...record, moves: [...record.moves, cell], undone } }, cell);
}

export function withRecord(match: Match, changes: Partial<GameRecord>): Match {
  return { ...match, record: { ...match.record, ...changes } };
}

/** Null where a person is next, or nobody. */
export function levelToMove({ record, position }: Match): Level | null {
  return record.players[seatToMove(position)]?.level ?? null;
}

function advance(match: Match, cell: Cell): Match {
  const lastMove = playMove(match.position, cell);
  const longestChain = Math.max(match.longestChain, lastMove.waves.length);
  return { record: match.record, position: lastMove.after, lastMove, longestChain };
}
