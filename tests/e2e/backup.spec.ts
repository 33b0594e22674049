import version1 from '../fixtures/saved-game-v1.json' with { type: 'json' };
import { readSavedGame } from '../../src/profile/saved-game';
import { QUICK } from '../games';
import { BACKUP, exportFile, importFile } from './backup-file';
import { breakDatabase, finishedGames, startWith } from './database';
import { expect, test } from './fixtures';

test('import merges, twice over without duplicates, and export gives it all back', async ({
  page,
  player,
}) => {
  await player.open(`#/g/${QUICK}/c3?id=mine`);
  await player.settled();
  await player.press('Home', 'Settings');
  await importFile(player, BACKUP);
  await player.sees('Imported 2 games.');
  await expect(page.getByRole('radio', { name: 'Fast' })).toBeChecked();
  await importFile(player, BACKUP);
  await player.sees('Imported 0 games; 2 already here.');

  const { games, kept } = await exportFile(player);
  const imported = JSON.parse(String(BACKUP));
  expect(games.filter(({ id }) => id !== 'mine')).toEqual(imported.games.map(readSavedGame));
  const puzzles = { ...imported.kept.puzzles, version: 2 };
  expect([games.length, kept]).toMatchObject([3, { ...imported.kept, puzzles }]);
});

test('a file with one bad game is refused, and changes nothing', async ({ player }) => {
  await player.open('#/settings');
  const before = await exportFile(player);
  await importFile(player, Buffer.from(String(BACKUP).replace('"a1 b1 a1"', '"a1 a1"')));
  await player.sees('Nothing was imported: game 2: move 2 (a1)');
  expect(await exportFile(player)).toEqual(before);
});

test('export writes no file while games cannot be read, and none that import refuses', async ({
  page,
  player,
}) => {
  const [sound, illegal] = finishedGames(version1, 2);
  await startWith(player, [sound, { ...illegal, moves: 'a1 a1' }]);
  await breakDatabase(page);
  await page.reload();
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await player.press('Settings', 'Export');
  await player.sees('Nothing was exported: storage is');

  await page.evaluate('mendDatabase()');
  const backup = await exportFile(player);
  await player.sees('Exported 1 game. Left out: 1 save that could not be read.');
  expect(downloads).toHaveLength(1);
  await importFile(player, Buffer.from(JSON.stringify(backup)));
  await player.sees('Imported 0 games; 1 already here.');
});

test('an import that could not be kept says so', async ({ page, player }) => {
  await player.open('#/settings');
  await page.evaluate(() => {
    const refuse = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    let puts = 0;
    IDBObjectStore.prototype.put = function (...record) {
      return ++puts === 2 ? refuse() : put.value.apply(this, record);
    };
    Storage.prototype.setItem = refuse;
  });
  await importFile(player, BACKUP);
  await player.sees('Nothing was imported: storage is blocked, full');
  await importFile(player, BACKUP);
  await player.sees(/Imported 2 games. .*puzzle progress and café scores could not be saved/);
});

test('an installed iPhone app exports through the share sheet', async ({ page, player }) => {
  await page.addInitScript(() => {
    const refusals = ['AbortError', 'NotAllowedError'];
    navigator.standalone = true;
    navigator.share = async ({ files }) => {
      if (refusals.length > 0) throw new DOMException('no', refusals.shift());
      window.shared = { inTap: window.event?.isTrusted, text: await files[0].text() };
    };
  });
  await player.open('#/settings');
  await player.press('Export');
  await player.sees('Cancelled. No backup was saved.');
  await player.press('Export', 'Save file');
  await player.sees('Exported 0 games.');
  expect(await page.evaluate('shared')).toEqual({
    inTap: true,
    text: expect.stringContaining('critical-mass-backup'),
  });
});
