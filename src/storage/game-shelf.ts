import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import type { Reconcile } from '../profile/reconcile';
import { type GameList, listOf, readSavedGame, type SavedGame } from '../profile/saved-game';

const NAME = 'critical-mass';
const VERSION = 1;
/** Safari has been known never to answer. Play then goes on from memory until it does. */
const OPENING_MILLISECONDS = 5000;

interface Schema extends DBSchema {
  /** A saved game with its `list`, so that a list can be read without reading every game. */
  games: { key: string; value: unknown; indexes: { byList: [GameList, number] } };
  damaged: { key: number; value: unknown };
}

type Games = IDBPObjectStore<Schema, ['games'], 'games', 'readwrite'>;

export interface Shelved {
  /** The game as it is now stored, under the id that it now has. */
  readonly saved: SavedGame;
  readonly changed: boolean;
}

let connection: Promise<IDBPDatabase<Schema>> | null = null;
let patience: Promise<never>;

function rejectAfter(milliseconds: number): Promise<never> {
  const late = new Promise<never>((_, reject) =>
    setTimeout(reject, milliseconds, new Error('the database did not open')),
  );
  late.catch(() => {});
  return late;
}

/** A connection that fails or is closed under us is forgotten, so that the next job tries anew. */
async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): null => (connection = null);
  if (!connection) patience = rejectAfter(OPENING_MILLISECONDS);
  connection ??= openDB<Schema>(NAME, VERSION, {
    upgrade(created) {
      created.createObjectStore('games').createIndex('byList', ['list', 'updatedAt']);
      created.createObjectStore('damaged', { autoIncrement: true });
    },
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return Promise.race([connection, patience]);
}

export async function readShelved(id: string): Promise<unknown> {
  return (await database()).get('games', id);
}

export async function readAllShelved(): Promise<[id: string, data: unknown][]> {
  const { store } = (await database()).transaction('games');
  const [ids, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return ids.map((id, index) => [id, records[index]]);
}

/** The latest first, among those last played before `until`. */
export async function shelvedIds(list: GameList, until: number = Infinity): Promise<string[]> {
  const range = IDBKeyRange.bound([list], [list, until]);
  return (await (await database()).getAllKeysFromIndex('games', 'byList', range)).reverse();
}

/** All or nothing, in one transaction, so that two tabs cannot erase each other's moves. */
export async function shelve(
  games: readonly SavedGame[],
  reconcile: Reconcile,
): Promise<Shelved[]> {
  const transaction = (await database()).transaction('games', 'readwrite');
  const placeAll = async (): Promise<Shelved[]> => {
    const placed: Shelved[] = [];
    for (const game of games) placed.push(await place(transaction.store, game, reconcile));
    return placed;
  };
  const [placed] = await Promise.all([placeAll(), transaction.done]);
  return placed;
}

export async function unshelve(id: string): Promise<void> {
  await (await database()).delete('games', id);
}

/** Moves a record that cannot be read to where nothing will overwrite it. */
export async function setAside(id: string): Promise<void> {
  const transaction = (await database()).transaction(['games', 'damaged'], 'readwrite');
  const games = transaction.objectStore('games');
  const record = await games.get(id);
  await Promise.all([
    transaction.objectStore('damaged').add({ id, record }),
    games.delete(id),
    transaction.done,
  ]);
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

function readable(data: unknown): SavedGame | null {
  try {
    return readSavedGame(data);
  } catch {
    return null;
  }
}
