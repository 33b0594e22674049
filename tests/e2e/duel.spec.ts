import { CAT_COLORS } from '../../src/art/palette';
import { CENTRE } from '../../src/cafe/duel';
import { PADDLE } from '../../src/cafe/games/pong/rules/tuning';
import { restAndLift, runFor, swipeToTheEnd, thirdsOf } from './cafe';
import { expect, test } from './fixtures';
import { crankFramesByHand } from './hand-cranked.mjs';

test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ page }) => page.addInitScript(crankFramesByHand));

async function startDuel(player, seating, id = 'pong') {
  await player.open(`#/cafe/${id}`);
  await player.touch(player.page.getByRole('radio', { name: seating }));
  await player.press('Start');
  await runFor(player.page, 2);
}

/** Where the near and the far paddle are. */
function paddles(page) {
  const [near, far] = [1, -1].map((side) => CENTRE.y + side * PADDLE.fromCentre);
  return thirdsOf(
    page,
    { top: near - 8, bottom: near + 8, color: CAT_COLORS.mochi },
    { top: far - 8, bottom: far + 8, color: CAT_COLORS.biscuit },
  );
}

/** In a wide window, how high the left and the right paddle are. */
async function turnedPaddles(page) {
  const heights = { left: 'top', middle: 'middle', right: 'bottom' };
  return (await paddles(page)).map((third) => heights[third]);
}

async function withStreakOfThree(player) {
  await player.open();
  await player.page.evaluate(() => {
    const streak = { id: 'a', name: 'Zoë', points: 3, time: 1 };
    const [tables, streaks] = [{ 'pong/medium': [streak] }, { 'pong/medium': streak }];
    const scores = { version: 1, name: '', tables, streaks, endings: {}, choices: {} };
    localStorage.setItem('critical-mass:cafe', JSON.stringify(scores));
  });
  await player.open('#/cafe/pong');
  await player.sees('Streak so far: 3');
}

test('two thumbs keep their paddles across the middle, and the far score is turned', async ({
  page,
  player,
}) => {
  await startDuel(player, '2 players');
  const turnOf = (name) => page.locator('.gauges', { hasText: name });
  await expect(turnOf('Biscuit')).toHaveCSS('rotate', '180deg');
  await expect(player.button('Home')).toBeHidden();
  await expect(turnOf('Mochi')).toHaveCSS('rotate', 'none');
  expect(await paddles(page)).toEqual(['middle', 'middle']);

  const { x, y } = await player.centreOf(page.getByRole('application'));
  await player.fingers('touchStart', { x, y: y + 200 }, { x, y: y - 200 });
  await player.fingers('touchMove', { x, y: y - 100 }, { x, y: y + 100 });
  await player.fingers('touchMove', { x: x - 80, y: y - 100 }, { x: x + 80, y: y + 100 });
  await restAndLift(player);
  expect(await paddles(page)).toEqual(['left', 'right']);
});

test('WASD plays against the arrows', async ({ page, player }) => {
  await startDuel(player, '2 players');
  await page.keyboard.down('d');
  await page.keyboard.down('ArrowLeft');
  expect(await paddles(page)).toEqual(['right', 'left']);
});

test('two gamepads start a duel and steer a side each', async ({ page, player }) => {
  await player.open('#/cafe/pong');
  await player.touch(page.getByRole('radio', { name: '2 players' }));
  await page.evaluate(() => {
    const start = { pressed: false };
    const pads = [-1, 1].map((x) => ({ axes: [x, 0], buttons: Object.assign([], { 9: start }) }));
    navigator.getGamepads = () => [null, ...pads];
    dispatchEvent(new Event('gamepadconnected'));
    start.pressed = true;
    window.crank(0.1);
  });
  await expect(player.result).toHaveCount(0);
  await runFor(page, 2);
  expect(await paddles(page)).toEqual(['left', 'right']);
});

test('the far end can be the person’s, whose loss ends a streak', async ({ page, player }) => {
  await withStreakOfThree(player);
  await startDuel(player, 'As Biscuit');
  await swipeToTheEnd(player);
  await expect(player.result).toContainText('Mochi wins!');
  await page.reload();
  await player.sees('Best: 3 in a row');
  await expect(page.getByRole('radio', { name: 'As Biscuit' })).toBeChecked();
});

test('a streak and its match outlive HOME and a closed page, but not giving up', async ({
  page,
  player,
}) => {
  await withStreakOfThree(player);
  await startDuel(player, 'As Mochi');
  await runFor(page, 1);
  await player.press('Home');
  await player.sees('Critical');
  await player.open('#/cafe/pong');
  await page.reload();
  await player.sees('Streak so far: 3');
  await page.keyboard.press('Enter');
  await player.sees('Paused');
  await player.sees('ends your streak of 3');
  await player.press('Give up');
  await player.sees('Best: 3 in a row');
});

test('turning the phone pauses, and a thumb steers from beside the field', async ({
  page,
  player,
}) => {
  await startDuel(player, 'As Mochi');
  await page.setViewportSize({ width: 844, height: 390 });
  await player.press('Resume');
  await runFor(page, 2);
  await player.fingers('touchStart', { x: 60, y: 330 });
  await player.fingers('touchMove', { x: 60, y: 260 });
  await restAndLift(player);
  expect((await turnedPaddles(page))[0]).toBe('top');
});

test.describe('in a wide window', () => {
  test.use({ viewport: { width: 844, height: 390 } });

  test('thumbs and keys slide the paddle at their own end up and down', async ({
    page,
    player,
  }) => {
    await startDuel(player, '2 players');
    await player.fingers('touchStart', { x: 250, y: 200 }, { x: 600, y: 200 });
    await player.fingers('touchMove', { x: 250, y: 120 }, { x: 600, y: 280 });
    await restAndLift(player);
    expect(await turnedPaddles(page)).toEqual(['top', 'bottom']);

    await page.keyboard.down('s');
    await page.keyboard.down('ArrowUp');
    expect(await turnedPaddles(page)).toEqual(['bottom', 'top']);
  });

  test('a thumb or a key that pushes at the rival knocks them out', async ({ page, player }) => {
    const knockOutsOf = (name) => page.locator('.gauges', { hasText: name }).locator('dd').nth(1);
    await startDuel(player, '2 players', 'icey-impact');
    await player.fingers('touchStart', { x: 650, y: 200 });
    await player.fingers('touchMove', { x: 590, y: 200 });
    await runFor(page, 2.5);
    await restAndLift(player);
    await expect(knockOutsOf('Biscuit')).toHaveText('1 / 3');

    await page.keyboard.down('d');
    await runFor(page, 5);
    await expect(knockOutsOf('Mochi')).toHaveText('1 / 3');
  });
});
