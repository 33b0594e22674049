import { BEFORE_CHAIN, QUICK, LONG_CHAIN } from '../games';
import { openNearWinAgainst } from './database';
import { expect, positionAfter, test } from './fixtures';

test('a custom game for eight is set up, played and remembered, and spares the game in progress', async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open(`#/g/${QUICK}/c3`);
  await player.settled();
  await player.press('Home', 'Play', 'Custom');
  await player.press('Chain Reaction', 'Adjust', 'More columns', ...Array(6).fill('Add a player'));
  await page.getByLabel('Player 2 is played by').selectOption('Person');
  await page.getByLabel('Name of player 1').pressSequentially('Miss Fluff');
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'false');
  await player.press('Cat of player 1', 'Nova', 'Start');

  await player.sees('Miss Fluff’s turn');
  await expect(page.getByRole('gridcell')).toHaveCount(63);
  await expect(page.getByRole('listitem')).toHaveCount(8);
  for (const seat of await page.getByRole('listitem').all())
    await expect(seat).toBeInViewport({ ratio: 1 });
  await page.goBack();
  await page.reload();
  await expect(page.getByLabel('Name of player 1')).toHaveValue('Miss Fluff');
  await player.press('Home', 'Continue');
  expect(await player.position()).toBe(positionAfter(`${QUICK} c3`));
});

test('the clock moves for a player who does not', async ({ page, player }) => {
  await player.open('#/custom');
  await player.touch(page.getByRole('radio', { name: '5 s' }));
  await player.press('Start');
  await expect(page.getByRole('timer')).toBeVisible();
  await expect(page.locator('[data-owner="a"]').first()).toBeAttached();
});

test('a seat that is out says so', async ({ page, player }) => {
  await player.open('#/g/5x5-p3-t0-edge-spill/a1b1e5a1');
  await expect(page.getByRole('listitem').filter({ hasText: 'Out' })).toHaveText(/Biscuit/);
});

test('the tutorial is offered once, survives wrong taps, and ends in a win', async ({
  page,
  player,
}) => {
  await player.open();
  await player.press('Tutorial');
  await player.play('c3');
  await player.press('Next');
  await player.sees('A corner is full');
  await player.play('d4');
  await player.sees('Not that one');
  for (const [cell, next] of [
    ['a1', 'An edge is full'],
    ['b1', 'A bright rim'],
    ['a1', 'a tiny game'],
  ]) {
    await player.play(cell);
    await player.press('Next');
    await player.sees(next);
  }
  await player.playToTheEnd();
  await player.sees('You won!');
  await player.press('Play for real', 'Home');
  await expect(player.button('Play')).toBeVisible();
  await expect(page.getByText('New here?')).toHaveCount(0);
});

test('holding previews under the board, sliding moves it, and sliding off cancels', async ({
  page,
  player,
}) => {
  await player.open(BEFORE_CHAIN);
  const finger = await player.centreOf(player.cell('c3'));
  await player.fingers('touchStart', finger);
  const bubble = page.getByText('c3: steals 3, chain ×2');
  await expect(bubble).toBeVisible();
  const board = await player.grid.boundingBox();
  expect((await bubble.boundingBox()).y).toBeGreaterThanOrEqual(board.y + board.height);
  await player.fingers('touchMove', await player.centreOf(player.cell('c5')));
  await player.sees('c5: no topple');
  await player.fingers('touchMove', { x: finger.x, y: 720 });
  await player.fingers('touchEnd');
  await expect(page.getByText('c5: no topple')).toHaveCount(0);
  expect(await player.position()).toBe(positionAfter(BEFORE_CHAIN));
});

test('on small cells the first tap selects and the second plays', async ({ player }) => {
  await player.open('#/g/12x12-p2-t0-edge-keep/');
  await player.play('f6', 'g7');
  await player.sees('Tap again to play');
  await player.play('g7');
  expect(await player.position()).toBe(positionAfter('12x12-p2-t0-edge-keep g7'));
});

test('a tap skips a chain, and is no move', async ({ player }) => {
  await player.open(BEFORE_CHAIN);
  await player.settled();
  await player.setHidden(true);
  await player.touch(player.cell('c3'));
  await player.touch(player.cell('c5'));
  expect(await player.position()).toBe(positionAfter(`${BEFORE_CHAIN}c3`));
});

test('undo from the result, a reload and redo count the game once, with its marks', async ({
  page,
  player,
}) => {
  await openNearWinAgainst(player, 'hard', 'mango');
  await player.press('Hint');
  await player.sees('Hint: try a1');
  await player.play('a1');
  await player.touch(player.result.getByRole('button', { name: 'Undo' }));
  await player.press('Undo');
  await page.reload();
  expect(await player.position()).toBe(positionAfter(QUICK));
  await player.press('Redo', 'Redo');
  await expect(player.result).toContainText('Mochi 1 Mango 0');

  await player.press('Home', 'Your games');
  await expect(page.getByRole('listitem')).toHaveText([/Mochi won.*undo · hints/]);
  await player.touch(page.getByRole('radio', { name: 'Statistics' }));
  await expect(page.getByRole('row', { name: 'Hard' })).toHaveText(
    'Hard 1 game with undo or hints100',
  );
});

test('NEW GAME in mid-chain stops the animation, and the old game stays in the list', async ({
  page,
  player,
}) => {
  await player.prefers({ confirm: 'never' });
  await player.open(LONG_CHAIN.link);
  await player.touch(player.cell(LONG_CHAIN.move));
  await player.press('Menu', 'New game');
  await expect(player.grid).toHaveAttribute('data-status', 'next a');
  await expect(page.locator('[data-grains]:not([data-grains="0"])')).toHaveCount(0);
  await expect(page.getByText('Chain ×')).toHaveCount(0);
  await player.press('Home', 'Your games');
  await expect(page.getByRole('listitem')).toHaveCount(1);
});

test('a finished game is stepped through, and deleted only when asked twice', async ({
  page,
  player,
}) => {
  await player.open('#/g/5x5-p3-t3-edge-spill/a1b1e5');
  await expect(player.result).toBeVisible();
  await player.press(
    'Home',
    'Your games',
    'Mochi, Biscuit',
    'First move',
    'Next move',
    'Next move',
  );
  expect(await player.position()).toBe(positionAfter('5x5-p3-t3-edge-spill a1 b1'));
  await page.goBack();
  await player.press('Delete Mochi', 'Keep it', 'Delete Mochi', /^Delete$/);
  await player.sees('Finish a game');
});
