import { endedByPlayers } from './endings';
import { type Match, openMatch, withMove } from './match';
import { kindOfSeat, kindToMove } from './seats';

/** The last turn of a person on this device, or null if there is none that may be taken back. */
export function turnToUndo(match: Match): number | null {
  const { record, movers } = match;
  if (!record.allowsUndo || endedByPlayers(match)) return null;
  const turn = movers.findLastIndex((seat) => record.players[seat].level === null);
  // A move that came by link, or has gone in one, is on another phone too.
  const isOurs = turn >= 0 && kindOfSeat(record, movers[turn]) === 'local';
  return isOurs && (record.ownSeat === null || turn >= record.sentMoves) ? turn : null;
}

export function withUndo(match: Match): Match | null {
  const { record } = match;
  const turn = turnToUndo(match);
  if (turn === null) return null;
  return openMatch({
    ...record,
    moves: record.moves.slice(0, turn),
    undone: [...record.moves.slice(turn), ...record.undone],
    unsent: record.unsent && (turn > record.sentMoves || record.drawOffers.length > 0),
    usedUndo: true,
    clockUsed: 0,
  });
}

/** On to a person's next turn, with the computer's replies as they were. */
export function withRedo(match: Match): Match | null {
  let redone: Match | null = null;
  for (const cell of match.record.undone) {
    const kind = kindToMove(redone ?? match);
    if (kind === 'remote' || (redone && kind === 'local')) break;
    redone = withMove(redone ?? match, cell);
  }
  return redone;
}
