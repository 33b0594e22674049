import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ALL_KEPT, makeBackup, readBackup } from '../../src/profile/backup';
import { SETTINGS } from '../../src/profile/settings';

const TEXT = readFileSync('tests/fixtures/backup-v1.json', 'utf8');
const DATA = JSON.parse(TEXT);
const read = (content) => readBackup(Buffer.from(content), () => {});
const changed = (changes) => JSON.stringify({ ...DATA, ...changes });

test.each([
  ['as written', TEXT],
  ['with a byte-order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
])('a version 1 backup opens whole %s', async (_, content) => {
  expect(JSON.parse(makeBackup(await read(content)))).toEqual(DATA);
});

test('the fixture holds every kind of kept value', () => {
  expect(Object.keys(DATA.kept)).toEqual(ALL_KEPT.map(({ name }) => name));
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
  [TEXT.padEnd(20_000_001), 'over 20 MB'],
])('a bad file is refused with its cause (%#)', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('merging fills a new device, and a second time changes nothing', async () => {
  for (const [kept, value] of (await read(TEXT)).kept) {
    const once = kept.merge(kept.initial, value);
    expect(once).toEqual(value);
    expect(kept.merge(once, value)).toEqual(once);
  }
});

test('a setting chosen on this device outlives an import', () => {
  const merged = SETTINGS.merge({ ...SETTINGS.initial, speed: 'slow' }, DATA.kept.settings);
  expect(merged).toMatchObject({ speed: 'slow', level: 'hard' });
});
