import { localKeys } from './local-store';

export const DATABASE_NAME = 'critical-mass';
export const JOURNAL_PREFIX = 'critical-mass:journal:';

/** False only if there is surely no stored game. Asking opens nothing. */
export async function mayHoldGames(): Promise<boolean> {
  try {
    const databases = await indexedDB.databases();
    const hasJournal = localKeys(JOURNAL_PREFIX).length > 0;
    return hasJournal || databases.some(({ name }) => name === DATABASE_NAME);
  } catch {
    return true;
  }
}
