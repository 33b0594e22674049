import { readSavedGame, type SavedGame } from '../profile/saved-game';
import { localKeys, readLocal, writeLocal } from './local-store';
import { randomSeed } from '../platform/stamp';

// IndexedDB writes later, and a page can be killed sooner. So each save first goes into
// localStorage, within the tap itself, and is struck out once the database has it.

const PREFIX = 'critical-mass:journal:';
const thisTab = randomSeed().toString(36);

export interface JournalEntry {
  readonly saved: SavedGame;
  /** The fingerprint of the stored game that this one grew from. */
  readonly base: string | undefined;
  readonly strikeOut: () => void;
}

export function journal(saved: SavedGame, base: string | undefined): JournalEntry {
  const key = `${PREFIX}${thisTab}:${saved.id}`;
  const text = JSON.stringify({ saved, base });
  writeLocal(key, text);
  return { saved, base, strikeOut: () => strikeOut(key, text) };
}

/** The saves that earlier pages never got into the database. */
export function unfinishedEntries(): JournalEntry[] {
  return localKeys(PREFIX).flatMap((key) => {
    const text = readLocal(key) ?? '';
    try {
      const { saved, base } = JSON.parse(text) as { saved: unknown; base?: string };
      return [{ saved: readSavedGame(saved), base, strikeOut: () => strikeOut(key, text) }];
    } catch {
      return [];
    }
  });
}

function strikeOut(key: string, text: string): void {
  if (readLocal(key) === text) writeLocal(key, null);
}
