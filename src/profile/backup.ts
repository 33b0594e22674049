import * as v from 'valibot';
import { BadInput } from '../core/bad-input';
import { decodeText } from '../core/decode-text';
import { BadData } from './bad-data';
import { BADGES } from './badges';
import { BOARDS } from './boards';
import { CAFE_SCORES } from './cafe-scores';
import { DRILLS } from './drills';
import { JOURNEY_PROGRESS } from './journey';
import { KEPT_RUNS } from './kept-runs';
import { LIVE_SEATS } from './live-seats';
import type { StoredValue } from './stored-value';
import { PUZZLE_PROGRESS } from './puzzle-progress';
import { RATED_GAMES } from './rated-games';
import { REVIEWS } from './reviews';
import { ROSTER } from './roster';
import { loadMatch, readSavedGame, type SavedGame, saveMatch } from './saved-game';
import { SETTINGS } from './settings';
import { readVersioned } from './versioned';

const FORMAT = 'critical-mass-backup';
const VERSION = 1;
const MAX_MEGABYTES = 100;
export const MAX_BACKUP_BYTES = MAX_MEGABYTES * 1_000_000;

/** Everything that is stored besides the games. */
export const STORED_VALUES: readonly StoredValue<unknown>[] = [
  SETTINGS,
  BADGES,
  PUZZLE_PROGRESS,
  CAFE_SCORES,
  BOARDS,
  REVIEWS,
  DRILLS,
  JOURNEY_PROGRESS,
  RATED_GAMES,
  ROSTER,
  LIVE_SEATS,
  KEPT_RUNS,
];

const BackupSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  games: v.array(v.unknown()),
  kept: v.record(v.string(), v.unknown()),
});

export interface Backup {
  readonly games: readonly SavedGame[];
  readonly values: ReadonlyMap<StoredValue<unknown>, unknown>;
}

export interface CheckedBackup extends Backup {
  /** The names of the stored values from which a damaged part was left out. */
  readonly mended: readonly string[];
}

/** Throws BadData rather than make a file too large for `readBackup`. */
export function makeBackup({ games, values }: Backup): string {
  const named = Object.fromEntries([...values].map(([{ name }, value]) => [name, value]));
  const json = JSON.stringify({ format: FORMAT, version: VERSION, kept: named, games });
  checkBackupSize(new TextEncoder().encode(json).length);
  return json;
}

/** Called with a file's size, before any of it is read. */
export function checkBackupSize(bytes: number): void {
  if (bytes > MAX_BACKUP_BYTES) throw new BadData({ code: 'tooLarge', megabytes: MAX_MEGABYTES });
}

/** Whether `readBackup` would take this game. */
export function replays(saved: SavedGame): boolean {
  try {
    checkedGame(saved, 1);
    return true;
  } catch {
    return false;
  }
}

/**
 * Checks the whole file, every move included, or rejects with BadData. `breathe` is awaited
 * between games, so that a long history need not freeze the page.
 */
export async function readBackup(
  bytes: Uint8Array,
  breathe: () => Promise<void> | void,
): Promise<CheckedBackup> {
  checkBackupSize(bytes.length);
  const file = readVersioned('backup', VERSION, BackupSchema, parseOurJson(decodeText(bytes)));
  const present = STORED_VALUES.filter(({ name }) => name in file.kept);
  const mended: string[] = [];
  const values = new Map(
    present.map((it) => [it, it.read(file.kept[it.name], () => mended.push(it.name))]),
  );
  const games: SavedGame[] = [];
  for (const data of file.games) {
    games.push(checkedGame(data, games.length + 1));
    await breathe();
  }
  return { games, values, mended };
}

function parseOurJson(text: string): unknown {
  const foreign = new BadData({ code: 'foreign' });
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    if (text.trim() === '') throw new BadData({ code: 'empty' });
    throw text.includes(FORMAT) ? new BadData({ code: 'cutShort' }) : foreign;
  }
  if (!v.is(v.object({ format: v.literal(FORMAT) }), data)) throw foreign;
  return data;
}

function checkedGame(data: unknown, number: number): SavedGame {
  try {
    const saved = readSavedGame(data);
    return saveMatch(loadMatch(saved), saved.updatedAt);
  } catch (error) {
    throw error instanceof BadInput ? new BadData({ code: 'inGame', number, cause: error }) : error;
  }
}
