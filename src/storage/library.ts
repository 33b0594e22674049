import { createStore } from '../core/store';
import type { Match } from '../match/match';
import { kindToMove } from '../match/seats';
import type { Notices } from '../platform/notices';
import { byBackup, byNewGame, byPlay, fingerprint, type Reconcile } from '../profile/reconcile';
import {
  type GameList,
  listOf,
  loadMatch,
  readSavedGame,
  type SavedGame,
  saveMatch,
} from '../profile/saved-game';
import { faultKindOf } from '../profile/storage-fault';
import { TooNew } from '../profile/versioned';
import { lateOpenings, reconnect } from './database';
import * as shelf from './game-shelf';
import { journal, type JournalEntry, unfinishedEntries } from './journal';

/** A game that was set up but never begun is dropped after this long. */
const EMPTY_GAME_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

interface Write {
  readonly saved: SavedGame;
  readonly reconcile: Reconcile;
  readonly entry?: JournalEntry;
}

/**
 * The stored games. `save` and `add` never reject: trouble becomes a notice, and play goes on from
 * memory. The other methods reject with StorageFault, so that null and [] always mean "not there".
 */
export class Library {
  /** Counts the times that a read which failed has become worth asking again. */
  readonly freshStarts = createStore(0);
  /** Saves that the database has not taken, by id, oldest first. */
  private readonly unsaved = new Map<string, Write>();
  /** By id, the fingerprint that this tab last opened or wrote. */
  private readonly bases = new Map<string, string>();
  private queue: Promise<unknown> = Promise.resolve();
  private toldCannotSave = false;

  constructor(private readonly notices: Notices) {
    for (const entry of unfinishedEntries()) {
      const { saved, base } = entry;
      void this.inTurn(() => this.write({ saved, reconcile: byPlay(base), entry }));
    }
    this.catchUp();
    lateOpenings.subscribe(() => this.catchUp());
  }

  /** Opens the database anew, and has every reader that failed ask again. */
  tryAgain(): void {
    reconnect();
    this.catchUp();
  }

  /** Resolves to the game's id, which is a new one if the stored game has moves that this lacks. */
  save(match: Match): Promise<string> {
    const saved = saveMatch(match, Date.now());
    const entry = journal(saved, this.bases.get(saved.id));
    return this.inTurn(() =>
      this.write({ saved, reconcile: byPlay(this.bases.get(saved.id)), entry }),
    );
  }

  /** Takes in a new game, or with `reconcile` one from a link. Resolves to the id that it is kept under. */
  add(match: Match, reconcile: Reconcile = byNewGame): Promise<string> {
    return this.inTurn(async () => {
      await this.flush();
      const saved = saveMatch(match, Date.now());
      const waiting = this.unsaved.get(saved.id);
      if (!waiting) return this.write({ saved, reconcile });
      const winner = reconcile(waiting.saved, saved);
      if (winner !== 'fork') return this.write({ ...waiting, saved: winner });
      const id = `${saved.id}~${saved.updatedAt}`;
      return this.write({ saved: { ...saved, id }, reconcile });
    });
  }

  /** Resolves to the number of games that were new or further on. Stores all of them or none. */
  restore(games: readonly SavedGame[]): Promise<number> {
    return this.inTurn(async () => {
      await this.flush();
      return (await shelf.shelve(games, byBackup)).filter((it) => it.changed).length;
    });
  }

  remove(id: string): Promise<void> {
    return this.inTurn(async () => {
      // The journal goes first, lest a page killed in between bring the game back.
      const entries = unfinishedEntries().filter(({ saved }) => saved.id === id);
      for (const entry of entries) entry.strikeOut();
      try {
        await shelf.unshelve(id);
      } catch (error) {
        for (const entry of entries) entry.putBack();
        throw error;
      }
      this.unsaved.delete(id);
    });
  }

  load(id: string): Promise<Match | null> {
    return this.inTurn(async () =>
      this.checked(id, await this.fetch(id), (saved) => {
        if (!this.unsaved.has(id)) this.bases.set(id, fingerprint(saved));
        return loadMatch(saved);
      }),
    );
  }

  /** Enough for a row of a list: the moves are not replayed. */
  summary(id: string): Promise<SavedGame | null> {
    return this.inTurn(async () => this.checked(id, await this.fetch(id), (saved) => saved));
  }

  /** The latest first. */
  ids(list: GameList): Promise<string[]> {
    return this.inTurn(async () => {
      const stored = await shelf.shelvedIds(list);
      return [...this.idsInMemory(list), ...stored.filter((id) => !this.unsaved.has(id))];
    });
  }

  /** The games that can be opened even while the database cannot. The latest first. */
  idsInMemory(list: GameList): string[] {
    const inList = [...this.unsaved].filter(([, { saved }]) => listOf(saved) === list);
    return inList.map(([id]) => id).reverse();
  }

  /** Every game that reads, and how many records do not. The moves are not replayed. */
  all(): Promise<{ games: SavedGame[]; unreadable: number }> {
    return this.inTurn(async () => {
      await this.flush();
      const records = new Map(await shelf.readAllShelved());
      for (const [id, { saved }] of this.unsaved) records.set(id, saved);
      const read = await Promise.all(
        [...records].map(([id, data]) => this.checked(id, data, (it) => it)),
      );
      const sound = read.filter((saved) => saved !== null);
      const games = sound.filter((saved) => listOf(saved) !== 'empty');
      return { games, unreadable: read.length - sound.length };
    });
  }

  /** The game that CONTINUE opens: the latest, but one that waits for a friend only as a last resort. */
  async latestInProgress(): Promise<Match | null> {
    const ids = await this.ids('playing').catch((error: unknown) => {
      const inMemory = this.idsInMemory('playing');
      if (inMemory.length === 0) throw error;
      return inMemory;
    });
    let waiting: Match | null = null;
    for (const id of ids) {
      const match = await this.load(id);
      if (match && (match.record.unsent || kindToMove(match) !== 'remote')) return match;
      waiting ??= match;
    }
    return waiting;
  }

  /** One job at a time, so that a load sees every save asked for before it. */
  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Housekeeping. If it fails nothing is lost, and the reads behind it will name the fault. */
  private catchUp(): void {
    void this.inTurn(async () => {
      await this.flush();
      await shelf.reinstate();
      const stale = await shelf.idsPlayedBetween('empty', 0, Date.now() - EMPTY_GAME_MILLISECONDS);
      await Promise.all(stale.map(shelf.unshelve));
    });
    this.freshStarts.set(this.freshStarts.get() + 1);
  }

  private async write(write: Write): Promise<string> {
    const { id } = write.saved;
    this.unsaved.delete(id);
    try {
      const storedId = await this.store(write);
      await this.flush();
      return storedId;
    } catch (error) {
      this.unsaved.set(id, write);
      const kind = faultKindOf(error);
      // While the database is only slow, the journal keeps every move.
      if (this.toldCannotSave || (kind === 'slow' && write.entry?.written !== false)) return id;
      this.notices.tell(kind === 'newer' ? 'newerData' : 'cannotSave');
      this.toldCannotSave = true;
      return id;
    }
  }

  private async store({ saved: incoming, reconcile, entry }: Write): Promise<string> {
    const [{ saved, changed }] = await shelf.shelve([incoming], reconcile);
    if (changed) this.bases.set(saved.id, fingerprint(saved));
    entry?.strikeOut();
    return saved.id;
  }

  /** Stores the saves that are waiting in memory, for as long as the database takes them. */
  private async flush(): Promise<void> {
    for (const [id, write] of this.unsaved) {
      try {
        if (!write.entry?.isStruckOut()) await this.store(write);
      } catch {
        return;
      }
      this.unsaved.delete(id);
    }
  }

  private async fetch(id: string): Promise<unknown> {
    return this.unsaved.get(id)?.saved ?? shelf.readShelved(id);
  }

  private async checked<Result>(
    id: string,
    data: unknown,
    open: (saved: SavedGame) => Result,
  ): Promise<Result | null> {
    if (data === undefined) return null;
    try {
      return open({ ...readSavedGame(data), id });
    } catch (error) {
      this.notices.tell(error instanceof TooNew ? 'newerData' : 'damagedSave');
      if (!(error instanceof TooNew)) await shelf.setAside(id).catch(() => {});
      return null;
    }
  }
}
