import { randomSeed } from '../platform/stamp';
import { readSavedGame, type SavedGame } from '../profile/saved-game';
import { localKeys, readLocal, writeLocal } from './local-store';
import { JOURNAL_PREFIX } from './traces';

// IndexedDB writes later, and a page can be killed sooner. So each save first goes into
// localStorage, within the tap itself, and is struck out once the database has it.

const thisTab = randomSeed().toString(36);

export interface JournalEntry {
  readonly saved: SavedGame;
  /** The fingerprint of the stored game that this one grew from. */
  readonly base: string | undefined;
  /** False if localStorage would not take it. */
  readonly written: boolean;
  /** True once some tab has stored it or deleted its game. */
  readonly isStruckOut: () => boolean;
  readonly strikeOut: () => void;
  /** Undoes `strikeOut`, unless a later save has taken its place. */
  readonly putBack: () => void;
}

export function journal(saved: SavedGame, base: string | undefined): JournalEntry {
  const key = `${JOURNAL_PREFIX}${thisTab}:${saved.id}`;
  const text = JSON.stringify({ saved, base });
  return { saved, base, ...lineAt(key, text, writeLocal(key, text)) };
}

/** The saves, of any tab, that are not yet in the database. The oldest comes first. */
export function unfinishedEntries(): JournalEntry[] {
  const entries = localKeys(JOURNAL_PREFIX).flatMap((key) => {
    const text = readLocal(key) ?? '';
    try {
      const { saved, base } = JSON.parse(text) as { saved: unknown; base?: string };
      return [{ saved: readSavedGame(saved), base, ...lineAt(key, text, true) }];
    } catch {
      return [];
    }
  });
  return entries.sort((a, b) => a.saved.updatedAt - b.saved.updatedAt);
}

function lineAt(key: string, text: string, written: boolean): Omit<JournalEntry, 'saved' | 'base'> {
  return {
    written,
    isStruckOut: () => written && readLocal(key) === null,
    strikeOut() {
      if (readLocal(key) === text) writeLocal(key, null);
    },
    putBack() {
      if (readLocal(key) === null) writeLocal(key, text);
    },
  };
}
