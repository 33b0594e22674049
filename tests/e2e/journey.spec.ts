import { readFileSync } from 'node:fs';
import { rulesOf } from '../../src/learn/journey/level';
import { JOURNEY } from '../../src/learn/journey/levels';
import { expect, test } from './fixtures';
import { resign, scriptRival } from './scripted-rival';

const WIN = JSON.parse(readFileSync('src/learn/journey/wins.json', 'utf8'))['four-corners'].split(
  ' ',
);
const OURS = WIN.filter((_, index) => index % 2 === 0);

test.beforeEach(({ player }) => player.prefers({ speed: 'instant', motion: 'reduced' }));

test('a lesson, a level that is left and taken up again, three stars, and the card for today', async ({
  page,
  player,
}) => {
  await scriptRival(page, rulesOf(JOURNEY[0]), WIN);
  await player.open();
  await player.sees('New here?');
  const newcomersButtons = await page.locator('main button').count();
  await player.press('Play', 'Journey', '1. Four Corners');
  await player.play('d4');
  await expect(player.cell('d4')).toHaveAttribute('data-owner', '');
  for (let taps = 0; taps < 2; taps++) await player.touch(player.button('a1.*play here'));
  await player.sees('Two taps, and pop!');
  await player.press('Skip', 'Play');
  await player.play(OURS[0]);

  await player.press('Home');
  await expect(page.locator('main button')).toHaveText([
    /^Play/,
    /^Continue/,
    /Daily puzzle.*1\. Four Corners/,
    /./,
    /./,
    /./,
    /./,
  ]);
  expect(newcomersButtons).toBeGreaterThanOrEqual(7);
  await page.reload();
  await player.press('Today', 'Journey', 'Continue');
  await player.play(...OURS.slice(1));
  await expect(player.result.getByRole('img', { name: 'Earned:', exact: true })).toHaveCount(3);
  await player.sees('that’s what corners are for');
  await player.press('Next');
  await player.sees('eight corners');

  await player.press('Map');
  await expect(player.button('1. Four Corners, 3 stars')).toBeVisible();
  await player.button('4. The Stairs, not open yet').press('Enter');
  await player.sees('Go to 2. Hot Cross Bun');
  await player.press('Home');
  await expect(player.button('Today')).toContainText('2. Hot Cross Bun');
  await expect(page.getByText('New here?')).toHaveCount(0);
});

test('a look at the review in mid-game costs the star for winning unaided', async ({
  page,
  player,
}) => {
  await scriptRival(page, rulesOf(JOURNEY[0]), WIN);
  await player.open('#/journey/four-corners');
  await player.sees('Take every rival cell');
  await expect(player.button('Play')).toBeEnabled();
  await player.press('Play');
  await player.play(OURS[0]);
  await player.press('Menu', 'Review');
  await expect(player.button('Heat map')).toBeVisible();
  await player.press('Go back');
  await player.sees('Mochi’s turn');
  await player.play(...OURS.slice(1));
  await expect(
    player.result
      .getByRole('listitem')
      .filter({ has: page.getByRole('img', { name: 'Not earned' }) }),
  ).toHaveText(/no hint or undo/);
});

test('after two losses it offers the reason, and an easier game', async ({ page, player }) => {
  await player.open('#/journey/biscuit-tin');
  await expect(player.button('Play')).toBeEnabled();
  await player.press('Play');
  await player.sees('Mochi’s turn');
  await resign(player);
  await page.reload();
  await player.sees('Try the corners first');
  await expect(player.button('Make it easier')).toHaveCount(0);
  await player.press('Try again');
  await player.sees('Mochi’s turn');
  await resign(player);

  await player.press('Show why');
  await player.sees('Mochi resigned with the game still open');
  await player.press('Go back', 'Make it easier');
  await player.sees('Made easier, for one star');
  await player.open('#/journey/no-such-thing');
  await player.sees('There is no such level');
});
