import { readdirSync } from 'node:fs';
import { openOffline, restAndLift, runFor, swipeToTheEnd } from './cafe';
import { expect, test } from './fixtures';
import { crankFramesByHand } from './hand-cranked.mjs';

const CONTESTS = readdirSync('src/cafe/games').filter((id) => id !== 'the-path');

/** The figures on the gauges, but for a score to beat, which a run may change for the next. */
async function gaugesOf(page) {
  const gauges = page.locator('.gauges div', { hasNotText: /^(Goal|Best)/ });
  return (await gauges.allTextContents()).join().match(/\d+/g);
}

test.beforeEach(({ page }) => page.addInitScript(crankFramesByHand));

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  for (const id of CONTESTS) {
    test(`${id} is played by touch to its result, and restarts`, async ({ page, player, site }) => {
      await openOffline(player, site, `#/cafe/${id}`);
      await player.touch(page.getByRole('radio', { name: 'Hard' }));
      await player.press('Start');
      const atStart = await gaugesOf(page);
      await swipeToTheEnd(player);
      await expect(player.result).toContainText('Play again');
      expect(await gaugesOf(page)).not.toEqual(atStart);
      await player.press('Play again');
      await expect(player.result).toHaveCount(0);
      expect(await gaugesOf(page)).toEqual(atStart);
    });
  }

  test('the-path is walked by touch to an ending, which is kept', async ({
    page,
    player,
    site,
  }) => {
    await openOffline(player, site, '#/cafe/the-path');
    await expect(page.getByText('Not yet seen')).toHaveCount(2);
    await player.press('Start');
    const from = await player.centreOf(page.getByRole('application'));
    const thumb = { x: from.x, y: from.y - 60 };
    const button = await player.centreOf(page.locator('.held-button'));
    const captions = new Set();
    await player.fingers('touchStart', from);
    await player.fingers('touchMove', thumb);
    while (!(await runFor(page, 2))) {
      await player.fingers('touchStart', thumb, button);
      await player.fingers('touchEnd', { id: 1, ...button });
      captions.add(await page.locator('.caption').textContent());
    }
    await restAndLift(player);
    expect(captions.size).toBeGreaterThan(8);
    await player.press('Play again');
    await expect(player.result).toHaveCount(0);
    await page.reload();
    await expect(page.getByText('Not yet seen')).toHaveCount(1);
  });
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
  expect(await gaugesOf(page)).toEqual(paused);

  await player.press('Resume');
  await expect.poll(() => runFor(page, 30), { timeout: 90_000 }).toBe(true);
  await page.getByLabel('Your name').fill('<b>Ada</b>');
  await page.reload();
  await expect(page.locator('.top-ten li')).toHaveText([/^<b>Ada<\/b> \d+$/]);
});
