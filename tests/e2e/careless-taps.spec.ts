import { BEFORE_CHAIN, QUICK } from '../games';
import { runFor } from './cafe';
import { expect, positionAfter, test } from './fixtures';
import { crankFramesByHand } from './hand-cranked.mjs';

const grainsOn = (page) => page.locator('[data-cell]:not([data-grains="0"])');

/** Taps a button, waits for `arrived`, and taps the same place 400 ms after the first. */
async function doubleTap(player, name, arrived) {
  const place = await player.centreOf(player.button(name));
  await player.stopTapClock();
  await player.tapAfter(0, place);
  await arrived();
  await player.tapAfter(400, place);
  return place;
}

test('a double tap on 2 PLAYERS or PLAY AGAIN plays no move, and a later tap does', async ({
  page,
  player,
}) => {
  await player.open('#/modes');
  await page.setViewportSize({ width: 390, height: 760 });
  await doubleTap(player, '2 Players', () => player.settled());
  await expect(grainsOn(page)).toHaveCount(0);

  await player.open(`#/g/${QUICK}/a1b1a1`);
  const place = await doubleTap(player, 'Play again', () => player.sees('Biscuit’s turn'));
  await player.tapAfter(400, place);
  await expect(grainsOn(page)).toHaveCount(0);
  await player.tapAfter(1000, place);
  await expect(grainsOn(page)).toHaveCount(1);
});

test('a double tap on DELETE opens nothing beneath', async ({ page, player }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const cell of ['a1', 'a2', 'a3', 'a4', 'a5', 'b1']) {
    await player.open(`#/g/${QUICK}/${cell}`);
    await expect(player.cell(cell)).toHaveAttribute('data-grains', '1');
  }
  await player.open('#/history');
  await player.touch(player.button('Delete').first());
  await doubleTap(player, /^Delete$/, () => expect(page.getByRole('listitem')).toHaveCount(5));
  await expect(page.getByRole('heading', { name: 'Your games' })).toBeVisible();
});

test('a double tap on a puzzle’s NEXT spends no hint', async ({ player }) => {
  await player.open('#/puzzle/1');
  await player.press('Hint', 'Hint');
  const advice = await player.page.getByText(/^Play \w+\./).textContent();
  await player.play(advice.match(/[a-z]\d+/)[0]);
  await doubleTap(player, 'Next', () => player.sees('Puzzle 2'));
  await player.sees('You are Mochi');
});

test('quick taps on a button that stays all count', async ({ player }) => {
  await player.open(`#/g/${QUICK}/a1e5c3`);
  await doubleTap(player, 'Undo', () => player.settled());
  expect(await player.position()).toBe(positionAfter(`${QUICK} a1`));
});

test('a cell can be played while a thumb rests beside the board', async ({ page, player }) => {
  await player.open(BEFORE_CHAIN);
  const thumb = { x: 195, y: 70 };
  await player.fingers('touchStart', thumb);
  await player.fingers('touchStart', thumb, await player.centreOf(player.cell('c5')));
  await player.fingers('touchEnd');
  await expect(page.locator('[data-cell="c5"]')).toHaveAttribute('data-owner', 'a');
});

test.describe('frame by frame', () => {
  test.use({ frameLimit: 0 });
  test.beforeEach(({ page }) => page.addInitScript(crankFramesByHand));

  test('tapping on as Whack-a-Mole ends presses nothing', async ({ page, player }) => {
    await player.open('#/cafe/whack-a-mole');
    await player.press('Start');
    await player.stopTapClock();
    await player.tapAfter(0, { x: 60, y: 300 });
    expect(await runFor(page, 300)).toBe(true);
    const playAgain = await player.centreOf(player.button('Play again'));
    for (let tap = 0; tap < 3; tap++) await player.tapAfter(600, playAgain);
    await expect(player.button('Play again')).toBeVisible();
    await player.tapAfter(1000, playAgain);
    await expect(player.result).toBeHidden();
  });

  test('PAUSE and RESUME work while another finger is down', async ({ page, player }) => {
    await player.open('#/cafe/pong');
    await player.press('Start');
    await runFor(page, 4);
    const thumb = { id: 0, x: 12, y: 700 };
    await player.fingers('touchStart', thumb);
    for (const name of ['Pause', 'Resume']) {
      const finger = { id: 1, ...(await player.centreOf(player.button(name))) };
      // Sent together, so that a slow machine cannot turn the tap into a long press.
      await Promise.all([
        player.fingers('touchStart', thumb, finger),
        player.fingers('touchEnd', finger),
      ]);
      await expect(player.result).toHaveCount(name === 'Pause' ? 1 : 0);
    }
  });
});
