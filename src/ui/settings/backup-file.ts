import { t } from '../../locales/words';
import {
  STORED_VALUES,
  checkBackupSize,
  makeBackup,
  readBackup,
  replays,
} from '../../profile/backup';
import { BadData } from '../../profile/bad-data';
import { type Boards, BOARDS, countLeftOut, MOST_BOARDS } from '../../profile/boards';
import type { SavedGame } from '../../profile/saved-game';
import { StorageFault } from '../../profile/storage-fault';
import type { Services } from '../services';

const LONGEST_TASK_MILLISECONDS = 30;

export interface Report {
  readonly text: string;
  readonly failed: boolean;
}

export interface BackupFile {
  readonly file: File;
  /** What to say once the player has it. */
  readonly report: Report;
}

/** Rejects if storage cannot be read, since a backup with holes in it would pass for a whole one. */
export async function gatherBackup({ library, storeOf }: Services): Promise<BackupFile> {
  const stored = await library.all();
  if (STORED_VALUES.some((it) => storeOf(it).readFault() === 'failed'))
    throw new StorageFault('failed');
  const readable = STORED_VALUES.filter((it) => !storeOf(it).readFault());

  // Import refuses a whole file for one illegal move, so no such game may go into one.
  const games: SavedGame[] = [];
  const breathe = createBreather();
  for (const game of stored.games) {
    if (replays(game)) games.push(game);
    await breathe();
  }

  const json = makeBackup({
    games,
    values: new Map(readable.map((it) => [it, storeOf(it).get()])),
  });
  const day = new Date().toISOString().slice(0, 10);
  const leftOut =
    stored.unreadable +
    (stored.games.length - games.length) +
    (STORED_VALUES.length - readable.length);
  return {
    file: new File([json], `critical-mass-${day}.json`, { type: 'application/json' }),
    report: reportOf(
      t('backup.exported', { games: games.length }),
      leftOut > 0 && t('backup.leftOut', { saves: leftOut }),
    ),
  };
}

/** Nothing is stored until the whole file has been checked, and nothing at all if this rejects. */
export async function importBackup({ library, storeOf }: Services, file: File): Promise<Report> {
  checkBackupSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new BadData({ code: 'unreadable' });
  });
  const backup = await readBackup(new Uint8Array(bytes), createBreather());
  const changed = await library.restore(backup.games);
  const notSaved: string[] = [];
  for (const [it, value] of backup.values) {
    if (!storeOf(it).keep(it.merge(storeOf(it).get(), value))) notSaved.push(it.name);
  }
  const boards = backup.values.get(BOARDS) as Boards | undefined;
  const noRoom = boards ? countLeftOut(storeOf(BOARDS).get(), boards) : 0;
  const known = backup.games.length - changed;
  return reportOf(
    known > 0
      ? t('backup.importedSome', { games: changed, known })
      : t('backup.imported', { games: changed }),
    notSaved.length > 0 && t('backup.notSaved', { parts: notSaved.map(partName) }),
    noRoom > 0 && t('backup.noRoom', { count: noRoom, most: MOST_BOARDS }),
    backup.mended.length > 0 && t('backup.mended', { parts: backup.mended.map(partName) }),
  );
}

function partName(name: string): string {
  return t('backup.part', { name });
}

function reportOf(done: string, ...shortfalls: (string | false)[]): Report {
  const said = shortfalls.filter(Boolean);
  return { text: [done, ...said].join(' '), failed: said.length > 0 };
}

/** Awaited in a long loop, it lets the page draw and take taps now and then. */
function createBreather(): () => Promise<void> {
  let breathedAt = performance.now();
  return async () => {
    if (performance.now() - breathedAt < LONGEST_TASK_MILLISECONDS) return;
    await new Promise((resolve) => setTimeout(resolve));
    breathedAt = performance.now();
  };
}
