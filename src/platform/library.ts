import type { Match } from '../match/match';
import { fingerprint } from '../profile/reconcile';
import {
  isInProgress,
  loadMatch,
  readSavedGame,
  type SavedGame,
  saveMatch,
} from '../profile/saved-game';
import { TooNew } from '../profile/versioned';
import { idsInProgress, readShelved, setAside, shelve } from './game-shelf';
import { journal, type JournalEntry, unfinishedEntries } from './journal';
import type { Notices } from './notices';

/** The stored games. No method rejects: trouble becomes a notice, and play goes on from memory. */
export class Library {
  /** Saves that the database has not taken, by id. */
  private readonly unsaved = new Map<string, SavedGame>();
  /** By id, the fingerprint that this tab last read or wrote. */
  private readonly bases = new Map<string, string>();
  private queue: Promise<unknown> = Promise.resolve();
  private toldCannotSave = false;

  constructor(private readonly notices: Notices) {
    for (const entry of unfinishedEntries()) void this.inTurn(() => this.write(entry, entry.base));
  }

  /** Resolves to the game's id, which is a new one if the stored game has moves that this lacks. */
  save(match: Match): Promise<string> {
    const saved = saveMatch(match, Date.now());
    const entry = journal(saved, this.bases.get(saved.id));
    return this.inTurn(() => this.write(entry, this.bases.get(saved.id)));
  }

  /** Takes in a game from outside, which may lengthen a stored one but never change its moves. */
  add(match: Match): Promise<string> {
    const entry = journal(saveMatch(match, Date.now()), undefined);
    return this.inTurn(() => this.write(entry));
  }

  load(id: string): Promise<Match | null> {
    return this.inTurn(() => this.read(id));
  }

  /** The game that CONTINUE opens. */
  latestInProgress(): Promise<Match | null> {
    return this.inTurn(async () => {
      const inMemory = [...this.unsaved.values()].filter(isInProgress).map(({ id }) => id);
      for (const id of [...inMemory.reverse(), ...(await idsInProgress().catch(() => []))]) {
        const match = await this.read(id);
        if (match?.position.status.kind === 'next') return match;
      }
      return null;
    });
  }

  /** One job at a time, so that a load sees every save asked for before it. */
  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result;
    return result;
  }

  private async write({ saved, strikeOut }: JournalEntry, base?: string): Promise<string> {
    this.unsaved.delete(saved.id);
    try {
      const { id, outcome } = await shelve(saved, base);
      if (outcome === 'replace') this.bases.set(id, fingerprint(saved));
      strikeOut();
      return id;
    } catch {
      this.unsaved.set(saved.id, saved);
      if (!this.toldCannotSave) this.notices.tell('cannotSave');
      this.toldCannotSave = true;
      return saved.id;
    }
  }

  private async read(id: string): Promise<Match | null> {
    const unsaved = this.unsaved.get(id);
    const data = unsaved ?? (await readShelved(id).catch(() => undefined));
    if (data === undefined) return null;
    try {
      const saved = readSavedGame(data);
      const match = loadMatch({ ...saved, id });
      if (!unsaved) this.bases.set(id, fingerprint(saved));
      return match;
    } catch (error) {
      await this.reject(id, error);
      return null;
    }
  }

  private async reject(id: string, error: unknown): Promise<void> {
    this.notices.tell(error instanceof TooNew ? 'newerData' : 'damagedSave');
    if (!(error instanceof TooNew)) await setAside(id).catch(() => {});
  }
}
