import { PRESETS } from '../../src/rules/rule-set';
import { expect, test } from './fixtures';
import { resign, scriptRival } from './scripted-rival';

test('rated games alternate starts, give no help, and cannot be walked away from', async ({
  page,
  player,
}) => {
  await player.prefers({ speed: 'instant', motion: 'reduced' });
  await scriptRival(page, PRESETS.knockout, ['e5', 'b1', 'c3']);
  await player.open('#/modes');
  await player.touch(page.getByRole('radio', { name: 'Rival' }));
  await player.press('1 Player');
  await player.sees('Comet plays at 1000');
  await player.play('a1');
  for (const name of ['Undo', 'Hint']) await expect(player.button(name)).toBeDisabled();
  await player.press('Menu');
  await player.sees('Game menu');
  for (const name of ['New game', 'More']) await expect(player.button(name)).toHaveCount(0);
  await player.press('Close', 'Home', 'Play');
  await player.sees('Your unfinished rated game comes first');
  await player.press('1 Player');
  await player.play('a1');
  await player.sees('Your rating: about 1235 (1 of 15 games)');

  await player.press('Play again');
  await player.sees('Comet plays at 1240');
  await player.play('a1');
  await expect(player.cell('a1')).toHaveAttribute('data-owner', 'b');
  await player.press('Home', 'Your games', 'Delete');
  await player.sees('deleting it counts as a loss');
  await player.touch(player.button(/^Delete$/));
  await player.sees('No game is waiting');

  await player.press('Home', 'Play', '1 Player');
  await player.play('a1');
  await resign(player);
  await player.sees('Down from');
  await player.press('Statistics');
  await expect(
    page.getByRole('img', { name: /Rating over 3 games, from 1235 to 10\d\d/ }),
  ).toBeVisible();
});

test('people are remembered with their cats, and get a table', async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open('#/modes');
  await player.press('You are');
  await page.getByLabel('Your name', { exact: true }).fill('Ana');
  await player.touch(page.getByRole('radio', { name: 'Second player' }));
  await page.getByRole('textbox').fill('<b>Bo');
  await player.press('Mango', 'Done', '2 Players');
  await player.play('a1', 'b1', 'a1');
  await player.sees('Ana wins');

  await player.open('#/custom');
  await page.getByLabel('Player 2 is played by').selectOption('Person');
  await player.press('<b>Bo');
  await expect(player.button('Cat of player 2')).toHaveAccessibleName(/Mango/);

  await player.open('#/history/people');
  await expect(page.getByRole('row', { name: 'Ana 1 0 0' })).toBeVisible();
  await player.sees('<b>Bo 0–1 Ana');
  await player.press('Forget <b>Bo');
  await player.touch(player.button(/^Forget$/));
  await page.reload();
  await player.sees('Give two players their names');
});
