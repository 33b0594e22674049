import { readFileSync } from 'node:fs';
import { CLASSIC } from '../games';
import { expect, test } from './fixtures';

const BACKUP = readFileSync('tests/fixtures/backup-v1.json');

async function importFile(player, buffer) {
  const [chooser] = await Promise.all([
    player.page.waitForEvent('filechooser'),
    player.press('Import'),
  ]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

async function exportFile(player) {
  const [download] = await Promise.all([
    player.page.waitForEvent('download'),
    player.press('Export'),
  ]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

test('import merges, twice over without duplicates, and export gives it all back', async ({
  page,
  player,
}) => {
  await player.open(`#/g/${CLASSIC}/c3?id=mine`);
  await player.settled();
  await player.press('Home', 'Settings');
  await importFile(player, BACKUP);
  await player.sees('Imported 2 games.');
  await expect(page.getByRole('radio', { name: 'Fast' })).toBeChecked();
  await importFile(player, BACKUP);
  await player.sees('Imported 0 games; 2 already here.');

  const { games, kept } = await exportFile(player);
  expect(games.filter(({ id }) => id !== 'mine')).toEqual(JSON.parse(String(BACKUP)).games);
  expect([games.length, kept]).toEqual([3, JSON.parse(String(BACKUP)).kept]);
});

test('a file with one bad game is refused, and changes nothing', async ({ player }) => {
  await player.open('#/settings');
  const before = await exportFile(player);
  await importFile(player, Buffer.from(String(BACKUP).replace('"a1 b1 a1"', '"a1 a1"')));
  await player.sees('Nothing was imported: game 2: move 2 (a1)');
  expect(await exportFile(player)).toEqual(before);
});
