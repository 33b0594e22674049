import { QUICK } from '../games';
import { runFor } from './cafe';
import { expect, positionAfter, test } from './fixtures';
import { crankFramesByHand } from './hand-cranked.mjs';

test.use({ frameLimit: 0 });

const person = (cat) => ({ cat, name: '', level: null, wins: 0 });
const players = [person('mochi'), person('biscuit')];

test.beforeEach(async ({ page, player }) => {
  await page.addInitScript(crankFramesByHand);
  await player.prefers({
    confirm: 'always',
    customSetup: { rules: QUICK, players, clock: 10, faceToFace: false },
  });
  await player.open('#/custom');
  await player.press('Start');
  await player.settled();
});

test('the clock rests behind every sheet, and no visit elsewhere refills it', async ({
  page,
  player,
}) => {
  const clock = page.getByRole('timer');
  await page.evaluate(() => {
    navigator.share = () => new Promise((_, reject) => (window.failShare = reject));
    navigator.clipboard.writeText = () => Promise.reject(new Error('denied'));
  });
  await runFor(page, 3.5);
  await expect(clock).toHaveText('7');
  await player.press('Menu', 'More', 'Share game');
  await runFor(page, 12);
  await page.evaluate(() => window.failShare(new Error('broken')));
  await player.sees('Copy this');
  await runFor(page, 12);
  await player.press('Close');
  await expect(clock).toHaveText('7');

  await player.press('Menu', 'Settings', 'Go back');
  await expect(clock).toHaveText('7');
  await runFor(page, 2);
  await page.reload();
  await expect(clock).toHaveText('5');
});

test('the clock plays the selected cell and says so, and a late tap is nobody’s move', async ({
  page,
  player,
}) => {
  await player.play('b2');
  // At its very corner, which its rounded button does not cover.
  const { x, y } = await player.cell('d4').boundingBox();
  const late = { x: x + 2, y: y + 2 };
  await player.stopTapClock();
  await runFor(page, 10.5);
  await player.sees('Mochi’s time ran out: b2 was played');
  await player.tapAfter(200, late);
  await player.tapAfter(200, late);
  expect(await player.position()).toBe(positionAfter(`${QUICK} b2`));
  await player.tapAfter(1000, late);
  await player.tapAfter(200, late);
  expect(await player.position()).toBe(positionAfter(`${QUICK} b2 d4`));
});
