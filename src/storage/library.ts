import type { Match } from '../match/match';
import { byBackup, byLink, byPlay, fingerprint, type Reconcile } from '../profile/reconcile';
import {
  type GameList,
  listOf,
  loadMatch,
  readSavedGame,
  type SavedGame,
  saveMatch,
} from '../profile/saved-game';
import { TooNew } from '../profile/versioned';
import * as shelf from './game-shelf';
import { journal, unfinishedEntries } from './journal';
import type { Notices } from '../platform/notices';

/** A game that was set up but never begun is dropped after this long. */
const EMPTY_GAME_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

/** The stored games. Trouble becomes a notice, and play goes on from memory. */
export class Library {
  /** Saves that the database has not taken, by id, oldest first. */
  private readonly unsaved = new Map<string, SavedGame>();
  /** By id, the fingerprint that this tab last opened or wrote. */
  private readonly bases = new Map<string, string>();
  private queue: Promise<unknown> = Promise.resolve();
  private toldCannotSave = false;

  constructor(private readonly notices: Notices) {
    for (const { saved, base, strikeOut } of unfinishedEntries()) {
      void this.inTurn(() => this.write(saved, byPlay(base), strikeOut));
    }
    shelf
      .shelvedIds('empty', Date.now() - EMPTY_GAME_MILLISECONDS)
      .then((ids) => Promise.all(ids.map(shelf.unshelve)))
      .catch(() => {});
  }

  /** Resolves to the game's id, which is a new one if the stored game has moves that this lacks. */
  save(match: Match): Promise<string> {
    const saved = saveMatch(match, Date.now());
    const { strikeOut } = journal(saved, this.bases.get(saved.id));
    return this.inTurn(() => this.write(saved, byPlay(this.bases.get(saved.id)), strikeOut));
  }

  /** Takes in a new game, or one from a link, which may lengthen a stored one but never change its moves. */
  add(match: Match): Promise<string> {
    return this.inTurn(() => this.write(saveMatch(match, Date.now()), byLink, () => {}));
  }

  /** Resolves to the number of games that were new or further on. Rejects if none could be stored. */
  restore(games: readonly SavedGame[]): Promise<number> {
    return this.inTurn(
      async () => (await shelf.shelve(games, byBackup)).filter((it) => it.changed).length,
    );
  }

  remove(id: string): Promise<void> {
    this.unsaved.delete(id);
    return this.inTurn(() => shelf.unshelve(id).catch((error: unknown) => this.cannotSave(error)));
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
      const inMemory = [...this.unsaved.values()].filter((saved) => listOf(saved) === list);
      const stored = await shelf.shelvedIds(list).catch(() => []);
      return [
        ...inMemory.map(({ id }) => id).reverse(),
        ...stored.filter((id) => !this.unsaved.has(id)),
      ];
    });
  }

  all(): Promise<SavedGame[]> {
    return this.inTurn(async () => {
      const records = new Map([...(await shelf.readAllShelved().catch(() => [])), ...this.unsaved]);
      const games = await Promise.all(
        [...records].map(([id, data]) => this.checked(id, data, (it) => it)),
      );
      return games.filter((saved) => saved !== null).filter((saved) => listOf(saved) !== 'empty');
    });
  }

  /** The game that CONTINUE opens. */
  async latestInProgress(): Promise<Match | null> {
    for (const id of await this.ids('playing')) {
      const match = await this.load(id);
      if (match) return match;
    }
    return null;
  }

  /** One job at a time, so that a load sees every save asked for before it. */
  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  private async write(
    incoming: SavedGame,
    reconcile: Reconcile,
    onStored: () => void,
  ): Promise<string> {
    const remembered = this.unsaved.get(incoming.id);
    this.unsaved.delete(incoming.id);
    try {
      const [{ saved, changed }] = await shelf.shelve([incoming], reconcile);
      if (changed) this.bases.set(saved.id, fingerprint(saved));
      onStored();
      return saved.id;
    } catch (error) {
      this.cannotSave(error);
      const winner = remembered && reconcile === byLink ? byLink(remembered, incoming) : incoming;
      if (remembered) this.unsaved.set(incoming.id, remembered);
      const kept =
        winner === 'fork' ? { ...incoming, id: `${incoming.id}~${incoming.updatedAt}` } : winner;
      this.unsaved.set(kept.id, kept);
      return kept.id;
    }
  }

  private cannotSave(error: unknown): void {
    const tooNew = error instanceof DOMException && error.name === 'VersionError';
    if (!this.toldCannotSave) this.notices.tell(tooNew ? 'newerData' : 'cannotSave');
    this.toldCannotSave = true;
  }

  private async fetch(id: string): Promise<unknown> {
    return this.unsaved.get(id) ?? (await shelf.readShelved(id).catch(() => undefined));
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
