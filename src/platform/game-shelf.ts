import { createStore, entries, get, promisifyRequest } from 'idb-keyval';
import { reconcile, type Reconciliation } from '../profile/reconcile';
import { isInProgress, readSavedGame, type SavedGame } from '../profile/saved-game';

const GAME = 'game:';
const DAMAGED = 'damaged:';
/** The ids of the games in progress, latest first, so that start-up need not read every game. */
const IN_PROGRESS = 'in-progress';

const database = createStore('critical-mass', 'saves');

export interface Shelved {
  readonly outcome: Reconciliation;
  /** The id that the game now has. */
  readonly id: string;
}

export function readShelved(id: string): Promise<unknown> {
  return get(GAME + id, database);
}

export async function readAllShelved(): Promise<[id: string, data: unknown][]> {
  const all = await entries<IDBValidKey, unknown>(database);
  return all.flatMap(([key, data]): [string, unknown][] =>
    typeof key === 'string' && key.startsWith(GAME) ? [[key.slice(GAME.length), data]] : [],
  );
}

export async function idsInProgress(): Promise<string[]> {
  return idsIn(await get(IN_PROGRESS, database));
}

/** Reads, decides and writes in one transaction, so two tabs cannot erase each other's moves. */
export function shelve(saved: SavedGame, base: string | undefined): Promise<Shelved> {
  return change(async (store) => {
    const shelved = await place(store, saved, base);
    if (shelved.outcome !== 'keep') await index(store, shelved.id, isInProgress(saved));
    return shelved;
  });
}

/** Moves a record that cannot be read to a key of its own, where nothing will overwrite it. */
export function setAside(id: string): Promise<void> {
  return change(async (store) => {
    store.put(await promisifyRequest(store.get(GAME + id)), `${DAMAGED}${id}:${Date.now()}`);
    store.delete(GAME + id);
    await index(store, id, false);
  });
}

function change<Result>(work: (store: IDBObjectStore) => Promise<Result>): Promise<Result> {
  return database('readwrite', async (store) => {
    const [result] = await Promise.all([work(store), promisifyRequest(store.transaction)]);
    return result;
  });
}

// A fork's id follows from the first, so that meeting the same fork again finds the same game.
async function place(store: IDBObjectStore, saved: SavedGame, base?: string): Promise<Shelved> {
  for (let copy = 1; ; copy++) {
    const id = copy === 1 ? saved.id : `${saved.id}~${copy}`;
    const stored: unknown = await promisifyRequest(store.get(GAME + id));
    const outcome = decide(stored, saved, copy === 1 ? base : undefined);
    if (outcome === 'fork') continue;
    if (outcome === 'replace') store.put({ ...saved, id }, GAME + id);
    return { id, outcome };
  }
}

function decide(stored: unknown, saved: SavedGame, base: string | undefined): Reconciliation {
  if (stored === undefined) return 'replace';
  try {
    return reconcile(readSavedGame(stored), saved, base);
  } catch {
    // Damaged or newer: either way it is not ours to overwrite.
    return 'fork';
  }
}

async function index(store: IDBObjectStore, id: string, inProgress: boolean): Promise<void> {
  const others = idsIn(await promisifyRequest(store.get(IN_PROGRESS))).filter((it) => it !== id);
  store.put(inProgress ? [id, ...others] : others, IN_PROGRESS);
}

function idsIn(data: unknown): string[] {
  return Array.isArray(data) ? data.map(String) : [];
}
