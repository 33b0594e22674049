import type { Room } from './room';

export interface StoredRoom {
  readonly room: Room;
  /** Goes up with each write of this room. */
  readonly revision: number;
}

/** Where rooms lie, and how the servers that share them hear of each other. Any promise may reject. */
export interface RoomStore {
  /** Whether other servers may use it too. If not, there is no news to send or to miss. */
  readonly isShared: boolean;
  read(code: string): Promise<StoredRoom | null>;
  /**
   * Resolves to the new revision once the room is safe on disk, or to null if the stored room is not
   * at `revision`. A null `revision` makes a new room. A write that rejects may still have happened.
   */
  write(room: Room, revision: number | null): Promise<number | null>;
  /** To the other servers that listen for this room. It may be lost. */
  publish(code: string, text: string): void;
  /** Returns the function that ends the listening. */
  listen(code: string, hear: (text: string) => void): () => void;
  close(): Promise<void>;
}
