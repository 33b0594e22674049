import type { IDBPObjectStore, IDBPTransaction } from 'idb';
import { latestBelievable } from '../profile/dates';
import { byBackup, type Reconcile } from '../profile/reconcile';
import {
  type GameList,
  listOf,
  loadMatch,
  readSavedGame,
  type SavedGame,
} from '../profile/saved-game';
import { type Schema, withDatabase } from './database';

type Stores = ['games', 'damaged'];
type Games = IDBPObjectStore<Schema, Stores, 'games', 'readwrite'>;
type Damaged = IDBPObjectStore<Schema, Stores, 'damaged', 'readwrite'>;

export interface Shelved {
  /** The game as it is now stored, under the id that it now has. */
  readonly saved: SavedGame;
  readonly changed: boolean;
}

export function readShelved(id: string): Promise<unknown> {
  return withDatabase((database) => database.get('games', id));
}

export function readAllShelved(): Promise<[id: string, data: unknown][]> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('games');
    const [ids, records] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    return ids.map((id, index) => [id, records[index]]);
  });
}

/** The latest first. Games dated in the future come last, or they would lead until that day. */
export async function shelvedIds(list: GameList): Promise<string[]> {
  const horizon = latestBelievable(Date.now());
  const [ahead, past] = await Promise.all([
    idsPlayedBetween(list, horizon, Infinity),
    idsPlayedBetween(list, -Infinity, horizon),
  ]);
  return [...ahead, ...past].reverse();
}

/** The oldest first. `until` itself is left out. */
export function idsPlayedBetween(list: GameList, from: number, until: number): Promise<string[]> {
  return withDatabase((database) => {
    const range = IDBKeyRange.bound([list, from], [list, until], false, true);
    return database.getAllKeysFromIndex('games', 'byList', range);
  });
}

export function shelve(incoming: readonly SavedGame[], reconcile: Reconcile): Promise<Shelved[]> {
  return change(async (games) => {
    const placed: Shelved[] = [];
    for (const game of incoming) placed.push(await place(games, game, reconcile));
    return placed;
  });
}

export function unshelve(id: string): Promise<void> {
  return change((games) => games.delete(id));
}

/** Moves a record that cannot be read to where nothing will overwrite it. */
export function setAside(id: string): Promise<void> {
  return change(async (games, damaged) => {
    await damaged.add({ id, record: await games.get(id) });
    await games.delete(id);
  });
}

/** Brings back the records that were set aside, but that this release can read and replay. */
export function reinstate(): Promise<void> {
  return change(async (games, damaged) => {
    for (let at = await damaged.openCursor(); at; at = await at.continue()) {
      const saved = readable(at.value.record, loadMatch);
      if (!saved) continue;
      await place(games, { ...saved, id: at.value.id }, byBackup);
      await at.delete();
    }
  });
}

/** All or nothing, in one transaction, so that two tabs cannot erase each other's moves. */
function change<Result>(job: (games: Games, damaged: Damaged) => Promise<Result>): Promise<Result> {
  return withDatabase(async (database) => {
    const transaction = database.transaction<Stores, 'readwrite'>(
      ['games', 'damaged'],
      'readwrite',
    );
    try {
      const work = job(transaction.objectStore('games'), transaction.objectStore('damaged'));
      return (await Promise.all([work, transaction.done]))[0];
    } catch (error) {
      abandon(transaction);
      throw error;
    }
  });
}

/** A request that throws, unlike one that fails, would leave those before it to be committed. */
function abandon(transaction: IDBPTransaction<Schema, Stores, 'readwrite'>): void {
  transaction.done.catch(() => {});
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

// A fork's id follows from the first, so that meeting the same fork again finds the same game.
async function place(store: Games, incoming: SavedGame, reconcile: Reconcile): Promise<Shelved> {
  for (let copy = 1; ; copy++) {
    const id = copy === 1 ? incoming.id : `${incoming.id}~${copy}`;
    const data = await store.get(id);
    const stored = data === undefined ? null : readable(data);
    // What is damaged or newer is not ours to overwrite.
    if (data !== undefined && !stored) continue;
    const winner = stored ? reconcile(stored, incoming) : incoming;
    if (winner === 'fork') continue;
    const saved = { ...winner, id };
    if (winner !== stored) await store.put({ ...saved, list: listOf(saved) }, id);
    return { saved, changed: winner !== stored };
  }
}

function readable(data: unknown, check?: (saved: SavedGame) => unknown): SavedGame | null {
  try {
    const saved = readSavedGame(data);
    check?.(saved);
    return saved;
  } catch {
    return null;
  }
}
