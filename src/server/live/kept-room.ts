import { reopened, recordOf } from '../../live/live-match';
import type { Refusal } from '../../live/replies';
import { type Room, ROOM_VERSION, type Ruling } from '../../live/room';
import type { RoomStore, StoredRoom } from '../../live/room-store';
import type { Match } from '../../match/match';

/** Other servers would have to win this many races in a row. */
const MOST_TRIES = 20;

/** One room as this server last knew it, and the way to change it safely. */
export class KeptRoom {
  /** Null until the host starts. */
  match: Match | null = null;
  private stored: StoredRoom | null = null;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly code: string,
    private readonly store: RoomStore,
    /** `isOurs` if this server made the change. */
    private readonly onChange: (stored: StoredRoom, isOurs: boolean) => void,
  ) {}

  get room(): Room | null {
    return this.stored?.room ?? null;
  }

  /** Takes in a copy, unless a later one is known. */
  adopt(stored: StoredRoom, isOurs: boolean = false): void {
    if (this.stored && stored.revision <= this.stored.revision) return;
    if (stored.room.version !== ROOM_VERSION)
      throw new Error(`room ${this.code} is from a newer server`);
    const { open } = stored.room;
    this.match =
      open.game.number > 0 ? reopened(recordOf(open, open.game, null), this.match) : null;
    this.stored = stored;
    this.onChange(stored, isOurs);
  }

  /** Resolves to whether the room exists. */
  async refresh(): Promise<boolean> {
    const stored = await this.store.read(this.code);
    if (stored) this.adopt(stored);
    return stored !== null;
  }

  /** Resolves once the ruling is stored, or to its refusal. `decide` is asked again if the room has moved on. */
  change(decide: (room: Room) => Ruling): Promise<Refusal | null> {
    const result = this.turn.then(() => this.apply(decide));
    this.turn = result.catch(() => {});
    return result;
  }

  private async apply(decide: (room: Room) => Ruling): Promise<Refusal | null> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      if (tries > 0 && !(await this.refresh())) return 'noRoom';
      if (!this.stored) continue;
      const { room: before, revision } = this.stored;
      const ruling = decide(before);
      // Nothing is refused, or said to be done, on the word of a copy that may be out of date.
      if (typeof ruling === 'string' || ruling === before) {
        if (tries === 0) continue;
        return typeof ruling === 'string' ? ruling : null;
      }
      const room = { ...ruling, changedAt: Date.now() };
      const written = await this.store.write(room, revision);
      if (written === null) continue;
      this.adopt({ room, revision: written }, true);
      return null;
    }
    throw new Error(`room ${this.code} changes too fast to be written`);
  }
}
