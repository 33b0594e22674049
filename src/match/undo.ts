import { type Match, openMatch, withMove, withRecord } from './match';
import { kindOfSeat, kindToMove } from './seats';

/** The last turn of a person on this device, or null if there is none to go back to. */
export function turnToUndo({ record, movers }: Match): number | null {
  const turn = movers.findLastIndex((seat) => record.players[seat].level === null);
  // A move that came by link is not ours to take back.
  return turn >= 0 && kindOfSeat(record, movers[turn]) === 'local' ? turn : null;
}

export function withUndo(match: Match): Match | null {
  const { record } = match;
  const turn = turnToUndo(match);
  if (turn === null) return null;
  const undone = [...record.moves.slice(turn), ...record.undone];
  const moves = record.moves.slice(0, turn);
  return openMatch({ ...record, moves, undone, usedUndo: true, clockUsed: 0 });
}

/** On to a person's next turn, with the computer's replies as they were. */
export function withRedo(match: Match): Match | null {
  let redone: Match | null = null;
  for (const cell of match.record.undone) {
    if (redone && kindToMove(redone) === 'local') break;
    redone = withMove(redone ?? match, cell);
  }
  return redone && withRecord(redone, { onlyWatched: match.record.onlyWatched });
}
