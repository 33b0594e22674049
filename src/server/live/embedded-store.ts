import { ClassicLevel } from 'classic-level';
import { ROOM_MILLISECONDS } from '../../live/room';
import type { RoomStore, StoredRoom } from '../../live/room-store';

const SWEEP_MILLISECONDS = 6 * 3_600_000;

/** Rooms in a LevelDB folder, which only one server can have open. */
export async function openEmbeddedStore(
  folder: string,
  now: () => number = Date.now,
): Promise<RoomStore> {
  const database = new ClassicLevel<string, StoredRoom>(folder, { valueEncoding: 'json' });
  await database.open();
  const turns = new Map<string, Promise<unknown>>();
  const isAlive = ({ room }: StoredRoom): boolean => now() - room.changedAt < ROOM_MILLISECONDS;

  async function read(code: string): Promise<StoredRoom | null> {
    const stored = await database.get(code);
    return stored && isAlive(stored) ? stored : null;
  }

  /** LevelDB cannot compare and write in one step, so the changes to one room take turns. */
  function inTurn<Result>(code: string, job: () => Promise<Result>): Promise<Result> {
    const result = (turns.get(code) ?? Promise.resolve()).then(job);
    const turn: Promise<unknown> = result
      .catch(() => {})
      .then(() => turns.get(code) === turn && turns.delete(code));
    turns.set(code, turn);
    return result;
  }

  async function sweep(): Promise<void> {
    for await (const [code, stored] of database.iterator()) {
      if (!isAlive(stored))
        await inTurn(code, async () => (await read(code)) ?? database.del(code));
    }
  }
  await sweep();
  const sweeper = setInterval(() => void sweep().catch(console.error), SWEEP_MILLISECONDS).unref();

  return {
    isShared: false,
    read,
    write: (room, revision) =>
      inTurn(room.open.code, async () => {
        if (((await read(room.open.code))?.revision ?? null) !== revision) return null;
        const next = (revision ?? 0) + 1;
        await database.put(room.open.code, { room, revision: next }, { sync: true });
        return next;
      }),
    publish: () => {},
    listen: () => () => {},
    close() {
      clearInterval(sweeper);
      return database.close();
    },
  };
}
