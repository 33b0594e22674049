import { BEFORE_CHAIN, QUICK, LONG_CHAIN } from '../games';
import { expect, positionAfter, test } from './fixtures';
import { Player } from './player';

test('two players finish a game, look at the board and swap for a rematch', async ({
  page,
  player,
}) => {
  await player.open();
  await player.press('Play', '2 Players');
  await player.sees('Biscuit has the last move');
  await player.play('a1', 'b1');
  await expect(player.cell('b1')).toHaveAccessibleName('b1, 1 of 3, Biscuit');
  await player.play('a1');
  await expect(player.result).toContainText(/Mochi wins.*Wipe-out.*Mochi 1 Biscuit 0/);

  await player.press('See board');
  await expect(player.result).toBeHidden();
  await player.press('Result');
  await expect(player.result).toBeVisible();
  await player.press('Play again');
  await player.sees('Mochi has the last move');
  await player.play('a1', 'b1', 'a1');
  await expect(player.result).toContainText(/Biscuit wins.*Biscuit 1 Mochi 1/);
  await page.keyboard.press('m');
  await expect(player.button('1 Player')).toBeVisible();
});

test('the result says why: the count, or a draw', async ({ player }) => {
  await player.open(`${BEFORE_CHAIN}c3e1`);
  await expect(player.result).toContainText('On the count: 12 cells to 2');
  await player.open('#/g/3x3-p2-t2-edge-spill/a1c3');
  await expect(player.result).toContainText('Mochi and Biscuit tie with 1 cell each');
});

test('the result waits for the last chain', async ({ player }) => {
  await player.prefers({ confirm: 'never' });
  await player.open(LONG_CHAIN.link);
  await player.touch(player.cell(LONG_CHAIN.move));
  await player.sees('Chain ×');
  const shownTogether = await player.grid.evaluate(
    (grid) => grid.ariaBusy === 'true' && document.querySelector('[role=dialog]') !== null,
  );
  expect(shownTogether).toBe(false);
  await expect(player.result).toBeVisible();
  expect(await player.position()).toBe(LONG_CHAIN.result);
});

test('a tap on the other cat’s cell is refused in sight, and costs no turn', async ({ player }) => {
  await player.open(`#/g/${QUICK}/c3`);
  await player.play('c3');
  await player.sees('That cell is Mochi’s');
  expect(await player.position()).toBe(positionAfter(`${QUICK} c3`));
});

test('two fingers make one move', async ({ player }) => {
  await player.open(`#/g/${QUICK}/`);
  const first = await player.centreOf(player.cell('a1'));
  await player.fingers('touchStart', first, await player.centreOf(player.cell('e5')));
  await player.fingers('touchEnd');
  await player.play('c3');
  expect(await player.position()).toBe(positionAfter(`${QUICK} a1 c3`));
});

test('a finger that came down during the computer’s turn makes no move', async ({ player }) => {
  await player.open(`#/g/${QUICK}/?levels=,medium`);
  const corner = await player.centreOf(player.cell('c3'));
  // A hidden page runs no frames, which holds the computer's turn open for as long as we need.
  await player.setHidden(true);
  await player.touch(player.cell('c3'));
  await player.fingers('touchStart', corner);
  await player.setHidden(false);
  await player.settled();
  await player.fingers('touchEnd');
  await expect(player.cell('c3')).toHaveAttribute('data-grains', '1');
  await player.sees('2 / 10');
});

test('a link’s later moves survive a reload, even in mid-chain', async ({ page, player }) => {
  await player.open(BEFORE_CHAIN);
  await player.touch(player.cell('c3'));
  await page.reload();
  expect(await player.position()).toBe(positionAfter(`${BEFORE_CHAIN}c3`));
});

test('after the page is closed, CONTINUE brings the game back', async ({
  page,
  context,
  player,
  site,
}) => {
  await player.open();
  await expect(player.button('Play')).toBeVisible();
  await expect(player.button('Continue')).toHaveCount(0);
  await player.press('Play', '2 Players');
  await player.play('a1', 'e5');
  await player.touch(player.cell('a1'));
  await page.close();

  const later = new Player(await context.newPage(), site.url);
  await later.open();
  await later.press('Continue');
  expect(await later.position()).toBe(positionAfter(`${QUICK} a1 e5 a1`));
});

test('leaving in mid-chain carries nothing into the next game', async ({ page, player }) => {
  await player.prefers({ confirm: 'never' });
  await player.open(LONG_CHAIN.link);
  await player.touch(player.cell(LONG_CHAIN.move));
  await player.press('Home', 'Play', '2 Players');
  await player.play('c3');
  expect(await player.position()).toBe(positionAfter(`${QUICK} c3`));
  await expect(page.getByText('Chain ×')).toHaveCount(0);
});

test('a bad link names its fault', async ({ page, player }) => {
  await player.open(`#/g/${QUICK}/c3c3`);
  await expect(page.getByRole('alert')).toContainText('Move 2 is on c3, which another player');
});
