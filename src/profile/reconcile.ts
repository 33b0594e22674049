import { lineOf, type SavedGame } from './saved-game';

/** `fork`: each has moves that the other lacks, so the incoming one becomes a second game. */
export type Reconciliation = 'replace' | 'keep' | 'fork';

/** Names the moves of a save, to tell later whether someone else has changed them. */
export function fingerprint(saved: SavedGame): string {
  return `${saved.rules} ${lineOf(saved).join(' ')} `.replace('  ', ' ');
}

/**
 * Decides between two versions of a game so that no move is lost. `base` is the fingerprint that
 * the incoming version grew from, where that is known: over its own base a writer may change moves.
 */
export function reconcile(stored: SavedGame, incoming: SavedGame, base?: string): Reconciliation {
  const ours = fingerprint(stored);
  const theirs = fingerprint(incoming);
  if (ours === theirs) return base || incoming.updatedAt > stored.updatedAt ? 'replace' : 'keep';
  if (ours === base || theirs.startsWith(ours)) return 'replace';
  return ours.startsWith(theirs) ? 'keep' : 'fork';
}
