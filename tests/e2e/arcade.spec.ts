import { readdirSync } from 'node:fs';
import { expect, test } from './fixtures';
import { crankFramesByHand } from './hand-cranked.mjs';

const GAME_IDS = readdirSync('src/cafe/games');

/** Runs the game on, a quarter of a second a frame, and tells whether a panel has come up. */
function runFor(page, seconds) {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames && !document.querySelector('[role=dialog]'); frame++) {
      window.crank(0.25);
      await Promise.resolve();
    }
    return document.querySelector('[role=dialog]') !== null;
  }, seconds * 4);
}

const gaugesOf = (page) => page.locator('.gauges').textContent();

test.beforeEach(({ page }) => page.addInitScript(crankFramesByHand));

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  for (const id of GAME_IDS) {
    test(`${id} is played by touch to its result, and restarts`, async ({ page, player, site }) => {
      await player.open();
      await player.sees('Ready to play offline');
      site.stop();
      await player.open(`#/cafe/${id}`);
      await player.touch(page.getByRole('radio', { name: 'Hard' }));
      await player.press('Start');
      const atStart = await gaugesOf(page);
      const { x, y } = await player.centreOf(page.getByRole('application'));
      for (let swipe = 0; !(await runFor(page, 4)); swipe++) {
        await player.fingers('touchStart', { x, y });
        await player.fingers('touchMove', { x: x + (swipe % 2 ? 90 : -90), y });
        // A finger that lifts while moving is a fling, and Chromium spends the next tap on stopping it.
        await page.waitForTimeout(150);
        await player.fingers('touchEnd');
      }
      await expect(player.result).toContainText(/Game over|You win/);
      expect(await gaugesOf(page)).not.toBe(atStart);
      await player.press('Play again');
      await expect(player.result).toHaveCount(0);
      expect(await gaugesOf(page)).toBe(atStart);
    });
  }
});

test('a game has the letter keys, pauses when hidden, and keeps a named score', async ({
  page,
  player,
}) => {
  await player.open('#/cafe/survive');
  await player.press('Start');
  await runFor(page, 5);
  await page.keyboard.press('s');
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'false');

  await player.setHidden(true);
  await player.setHidden(false);
  await expect(player.result).toContainText('Paused');
  const paused = await gaugesOf(page);
  await page.evaluate(() => [0.25, 0.25, 0.25].forEach(window.crank));
  expect(await gaugesOf(page)).toBe(paused);

  await player.press('Resume');
  await expect.poll(() => runFor(page, 30), { timeout: 90_000 }).toBe(true);
  await page.getByLabel('Your name').fill('<b>Ada</b>');
  await page.reload();
  await expect(page.locator('.top-ten li')).toHaveText([/^<b>Ada<\/b> \d+$/]);
});
