import { lineOf, type SavedGame } from './saved-game';

/**
 * Decides what to store when a game arrives under an id that is taken, so that no move is lost.
 * Returning `stored` itself changes nothing. `fork` means that each has moves that the other lacks,
 * so the newcomer becomes a second game.
 */
export type Reconcile = (stored: SavedGame, incoming: SavedGame) => SavedGame | 'fork';

/** Names the moves of a save, played or taken back. Each is a prefix of any that continues it. */
export function fingerprint(saved: SavedGame): string {
  return [saved.rules, ...lineOf(saved), ''].join(' ');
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

/** A link brings moves. The series, the clock and the marks for undo and hints stay as stored. */
export const byLink: Reconcile = (stored, incoming) => {
  // In a game by link, what was once taken back here has no say in what the friend plays.
  const known = stored.ownSeat === null ? stored : { ...stored, undone: '' };
  const winner = furthest(known, incoming);
  if (winner !== incoming) return winner === 'fork' ? winner : stored;
  const { moves, undone, status, longestChain, ownSeat, updatedAt } = incoming;
  if (moves !== stored.moves)
    return { ...stored, moves, undone, status, longestChain, ownSeat, updatedAt };
  // A sender who opens their own link keeps their seat.
  return { ...stored, ownSeat: ownSeat === null ? null : (stored.ownSeat ?? ownSeat) };
};

export const byBackup: Reconcile = (stored, incoming) => {
  const same = fingerprint(stored) === fingerprint(incoming);
  return same && incoming.updatedAt <= stored.updatedAt ? stored : furthest(stored, incoming);
};
