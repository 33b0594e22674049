import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { createStore } from '../core/store';
import type { GameList } from '../profile/saved-game';
import { StorageFault } from '../profile/storage-fault';
import { DATABASE_NAME } from './traces';

const VERSION = 1;
/** Safari has been known never to answer. Play then goes on from memory until it does. */
const OPENING_MILLISECONDS = 2000;
/** What Safari throws from a handle that died in the background, not always with a `close` event. */
const DEAD_HANDLE = ['InvalidStateError', 'UnknownError'];

export interface Schema extends DBSchema {
  /** A saved game with its `list`, so that a list can be read without reading every game. */
  games: { key: string; value: unknown; indexes: { byList: [GameList, number] } };
  damaged: { key: number; value: { id: string; record: unknown } };
}

type Database = IDBPDatabase<Schema>;

/** Counts the times that the database opened after we had stopped waiting for it. */
export const lateOpenings = createStore(0);

/** For each job that is under way, the means to stop waiting for it. */
const underWay = new Set<(reason: Error) => void>();
let handle: Database | null = null;
/** It stays rejected while an opening is overdue, so that only the first job has to wait. */
let opening: Promise<Database> | null = null;

/** Rejects with StorageFault. `job` may run twice, so it must be one transaction. */
export async function withDatabase<Result>(
  job: (database: Database) => Promise<Result>,
): Promise<Result> {
  for (let retried = false; ; retried = true) {
    try {
      const database = handle ?? (await (opening ??= openInTime()));
      return await unlessGivenUp(job(database));
    } catch (error) {
      if (error instanceof StorageFault) throw error;
      const { name } = error as Error;
      const dead = DEAD_HANDLE.includes(name);
      if (dead || !handle) disconnect();
      if (!dead || retried) {
        throw new StorageFault(name === 'VersionError' ? 'newer' : 'failed', error);
      }
    }
  }
}

/** For a handle that neither answers nor fails: its jobs run again on a new one. */
export function reconnect(): void {
  disconnect();
  for (const giveUp of underWay) giveUp(new DOMException('no answer', DEAD_HANDLE[0]));
}

function unlessGivenUp<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    underWay.add(reject);
    work.then(resolve, reject).finally(() => underWay.delete(reject));
  });
}

/** The next job opens the database anew. */
function disconnect(): void {
  handle?.close();
  handle = opening = null;
}

function openInTime(): Promise<Database> {
  return new Promise((resolve, reject) => {
    let late = false;
    const timer = setTimeout(() => {
      late = true;
      reject(new StorageFault('slow'));
    }, OPENING_MILLISECONDS);
    open()
      .then((opened) => {
        // Of two openings that overlap, the first to answer serves.
        if (handle) opened.close();
        resolve((handle ??= opened));
        if (late) lateOpenings.set(lateOpenings.get() + 1);
      }, reject)
      .finally(() => clearTimeout(timer));
  });
}

async function open(): Promise<Database> {
  return openDB<Schema>(DATABASE_NAME, VERSION, {
    upgrade(created) {
      created.createObjectStore('games').createIndex('byList', ['list', 'updatedAt']);
      created.createObjectStore('damaged', { autoIncrement: true });
    },
    blocking: disconnect,
    terminated: disconnect,
  });
}
