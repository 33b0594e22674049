import { makeSeat } from '../rules/notation';
import type { SavedGame } from './saved-game';

export type LinkState = 'yourMove' | 'waiting' | 'notSent';

/** Null unless it is a game by link, or a live one, in which something is still to happen. */
export function linkStateOf({
  ownSeat,
  status,
  players,
  unsent,
  occasion,
}: SavedGame): LinkState | null {
  if (ownSeat === null) return null;
  const mover = players.findIndex((_, seat) => status === `next ${makeSeat(seat)}`);
  if (occasion?.kind === 'live' && mover >= 0)
    return mover === ownSeat && !players[mover].level ? 'yourMove' : 'waiting';
  // A computer's move is made as soon as the game is opened.
  if (mover === ownSeat || players[mover]?.level) return 'yourMove';
  if (unsent) return 'notSent';
  return mover >= 0 ? 'waiting' : null;
}
