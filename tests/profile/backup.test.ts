import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadWords } from '../../src/locales/words';
import {
  STORED_VALUES,
  makeBackup,
  MAX_BACKUP_BYTES,
  readBackup,
  replays,
} from '../../src/profile/backup';
import { SETTINGS } from '../../src/profile/settings';
import { whyNotExported, whyNotImported } from '../../src/ui/settings/backup-faults';

await loadWords('screens');

const TEXT = readFileSync('tests/fixtures/backup-v1.json', 'utf8');
const DATA = JSON.parse(TEXT);
const read = (content) => readBackup(Buffer.from(content), () => {});
const changed = (changes) => JSON.stringify({ ...DATA, ...changes });
/** Puzzle progress is written back in its latest version. */
const migrated = (kept) => ({ ...kept, puzzles: { ...kept.puzzles, version: 2 } });
const withGame = (changes) => changed({ games: [{ ...DATA.games[1], ...changes }] });

test.each([
  ['as written', TEXT],
  ['with a byte-order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
])('a version 1 backup opens whole %s', async (_, content) => {
  const games = DATA.games.map(({ onlyWatched, ...game }) => ({
    ...game,
    version: 2,
    playedHere: !onlyWatched,
  }));
  expect(JSON.parse(makeBackup(await read(content)))).toMatchObject({
    ...DATA,
    games,
    kept: migrated(DATA.kept),
  });
});

test('the latest fixture holds every kind of stored value, and opens whole', async () => {
  const text = readFileSync('tests/fixtures/backup-complete.json', 'utf8');
  const data = JSON.parse(text);
  expect(Object.keys(data.kept)).toEqual(STORED_VALUES.map(({ name }) => name));
  expect(JSON.parse(makeBackup(await read(text)))).toMatchObject({
    ...data,
    kept: migrated(data.kept),
  });
});

test.each([
  ['', 'the file is empty'],
  [TEXT.slice(0, 900), 'cut short'],
  ['{"name": "something else"}', 'not a Critical Mass backup'],
  ['\u0089PNG', 'not a Critical Mass backup'],
  [changed({ version: 2 }), 'newer version'],
  [changed({ kept: { badges: { version: 2 } } }), 'newer version'],
  [changed({ games: 7 }), '"games" is missing or wrong'],
  [
    changed({ games: [DATA.games[0], { ...DATA.games[1], moves: 'a1 a1' }] }),
    'game 2: move 2 (a1)',
  ],
  [changed({ kept: { badges: 7 } }), 'the list of badges is damaged'],
  [changed({ kept: { boards: 7 } }), 'the list of boards is damaged'],
  [changed({ kept: { boards: { version: 2 } } }), 'the list of boards comes from a newer'],
  [withGame({ version: 99 }), 'game 1: the saved game comes from a newer version'],
  [withGame({ updatedAt: 'noon' }), 'game 1: the saved game is damaged: "updatedAt" is missing'],
  [withGame({ rules: '99x5-p2-t0-edge-spill' }), 'game 1: its board or rules'],
  [withGame({ rules: '5x5-p7-t0-edge-spill' }), 'game 1: the saved game is damaged'],
])('a bad file is refused with its cause (%#)', async (content, cause) => {
  expect(await read(content).catch(whyNotImported)).toContain(cause);
});

test('writer and reader share one limit, which is counted in bytes', async () => {
  const games = [{ ...DATA.games[0], id: '猫'.repeat(MAX_BACKUP_BYTES / 3) }];
  const write = async () => makeBackup({ games, values: new Map() });
  expect(await write().catch(whyNotExported)).toBe(
    'Nothing was exported: the file is over 100 MB.',
  );
  const reading = readBackup(new Uint8Array(MAX_BACKUP_BYTES + 1), () => {});
  expect(await reading.catch(whyNotImported)).toBe(
    'Nothing was imported: the file is over 100 MB.',
  );
}, 60_000);

test('a game that import would refuse can be told before export', () => {
  expect([DATA.games[1], { ...DATA.games[1], moves: 'a1 a1' }].map(replays)).toEqual([true, false]);
});

test('a bad field among the stored values costs only itself, and is named', async () => {
  const puzzles = { ...DATA.kept.puzzles, bestRush: null };
  const backup = await read(changed({ kept: { ...DATA.kept, puzzles } }));
  expect(backup.mended).toEqual(['puzzles']);
  expect(JSON.parse(makeBackup(backup)).kept.puzzles).toMatchObject({
    ...puzzles,
    version: 2,
    bestRush: 0,
  });
});

test('merging fills a new device, and a second time changes nothing', async () => {
  for (const [stored, value] of (await read(TEXT)).values) {
    const once = stored.merge(stored.initial, value);
    expect(once).toEqual(value);
    expect(stored.merge(once, value)).toEqual(once);
  }
});

test('a setting chosen on this device outlives an import', () => {
  const merged = SETTINGS.merge({ ...SETTINGS.initial, speed: 'slow' }, DATA.kept.settings);
  expect(merged).toMatchObject({ speed: 'slow', level: 'hard' });
});
