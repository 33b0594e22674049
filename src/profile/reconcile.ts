import { lineOf, type SavedGame } from './saved-game';

/**
 * Decides what to store when a game arrives under an id that is taken, so that no move is lost.
 * Returning `stored` itself changes nothing. `fork` means that each has moves that the other lacks,
 * so the newcomer becomes a second game.
 */
export type Reconcile = (stored: SavedGame, incoming: SavedGame) => SavedGame | 'fork';

/** Names the moves of a save, played or taken back. Each is a prefix of any that continues it. */
export function fingerprint(saved: SavedGame): string {
  // A game that its players ended is not continued by one that has played on.
  const decided = saved.resigned.length + saved.drawOffers.length > 0;
  const end = decided && !saved.status.startsWith('next') ? ['ended'] : [];
  return [saved.rules, ...lineOf(saved), ...end, ''].join(' ');
}

function furthest(stored: SavedGame, incoming: SavedGame): SavedGame | 'fork' {
  if (fingerprint(incoming).startsWith(fingerprint(stored))) return incoming;
  return fingerprint(stored).startsWith(fingerprint(incoming)) ? stored : 'fork';
}

/** `base` is the fingerprint that the player's tab last saw: those moves are its own to change. */
export function byPlay(base: string | undefined): Reconcile {
  return (stored, incoming) => {
    const winner = fingerprint(stored) === base ? incoming : furthest(stored, incoming);
    if (winner !== incoming) return winner;
    // Help taken in another tab was still help.
    return {
      ...incoming,
      usedUndo: stored.usedUndo || incoming.usedUndo,
      usedHint: stored.usedHint || incoming.usedHint,
    };
  };
}

/** A rematch's id may be taken by the same rematch, which the other side began first. */
export const byNewGame: Reconcile = (stored, incoming) =>
  fingerprint(stored).startsWith(fingerprint(incoming)) ? stored : furthest(stored, incoming);

export const byBackup: Reconcile = (stored, incoming) => {
  const same = fingerprint(stored) === fingerprint(incoming);
  return same && incoming.updatedAt <= stored.updatedAt ? stored : furthest(stored, incoming);
};
