import sirv from 'sirv';
import { readSavedGame } from '../../src/profile/saved-game';
import { BACKUP, exportFile, importFile } from '../e2e/backup-file';
import { expect, positionAfter, test } from '../e2e/fixtures';
import { QUICK } from '../games';
import { buildRelease } from '../release';

test('the first release updates through its service worker, and loses nothing', async ({
  page,
  player,
  site,
}) => {
  const released = sirv(buildRelease(), { dev: true });
  site.intercept = (request, response) => {
    released(request, response);
    return true;
  };
  await player.open('#/settings');
  await importFile(player, BACKUP);
  await player.sees('Imported 2 games.');
  await player.open(`#/g/${QUICK}/c3?id=mine`);
  await player.play('a1', 'c3');
  await player.press('Home');
  await player.sees('Ready to play offline');
  await player.press('Settings');
  const before = await exportFile(player);
  await player.press('Home');

  site.intercept = () => false;
  await page.reload();
  await expect(player.button('Update')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), player.press('Update')]);
  await player.sees('Journey');
  await player.sees('Ready to play offline');
  site.stop();
  await page.reload();

  await player.press('Continue');
  expect(await player.position()).toBe(positionAfter(`${QUICK} c3 a1 c3`));
  await player.press('Home', 'Settings');
  await expect(page.getByRole('radio', { name: 'Fast' })).toBeChecked();
  const after = await exportFile(player);
  expect(before.games).toHaveLength(3);
  expect(after.games).toEqual(before.games.map(readSavedGame));
  const puzzles = { ...before.kept.puzzles, version: 2 };
  expect(after.kept).toMatchObject({ ...before.kept, puzzles });

  await player.open('#/cafe/survive');
  await player.press('Start');
  await expect(page.locator('[data-phase=playing]')).toBeVisible();
});
