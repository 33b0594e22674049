import { readdirSync, readFileSync } from 'node:fs';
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

test('Back pauses, a closed page comes back where it was, and giving up keeps the score', async ({
  page,
  player,
}) => {
  await player.open('#/cafe/survive');
  await player.press('Start');
  await runFor(page, 7);
  await page.goBack();
  await expect(player.result).toContainText('Paused');
  await page.reload();
  await expect(player.button('Resume')).toContainText(/[1-9]\d* so far/);
  const [score] = /\d+/.exec(await player.button('Resume').textContent());
  await player.press('Resume');
  await expect(player.result).toContainText('Paused');
  expect(await gaugesOf(page)).toContain(score);

  await player.press('Give up', 'A shy cat');
  await page.getByRole('textbox', { name: 'Name' }).fill('Ada');
  await player.press('Done');
  await page.reload();
  await expect(page.locator('.top-ten li')).toHaveText([`Ada ${score}`]);
  await expect(player.button('Resume')).toHaveCount(0);
});

test('a run that can no longer be replayed gives up its score', async ({ page, player }) => {
  const { runs } = JSON.parse(readFileSync('tests/fixtures/backup-complete.json', 'utf8')).kept;
  await page.addInitScript(
    (text) => localStorage.setItem('critical-mass:runs', text),
    JSON.stringify(runs),
  );
  await player.open('#/cafe/survive');
  await player.press('Resume');
  await player.sees('Its score counts as it stood');
  await player.touch(page.getByRole('radio', { name: 'Easy' }));
  await expect(page.locator('.top-ten li')).toHaveText(['A shy cat 60']);
});

test('a challenge gives a friend the day’s run again, and the score to beat', async ({
  page,
  player,
}) => {
  await page.addInitScript(
    () => (navigator.share = async ({ text }) => void (window.shared = text)),
  );
  const idleToTheEnd = async () => {
    await expect.poll(() => runFor(page, 30), { timeout: 90_000 }).toBe(true);
    return page.locator('.final-score').textContent();
  };
  await player.open('#/cafe/survive');
  await player.touch(page.getByRole('radio', { name: 'Hard' }));
  await player.press('Today’s run');
  const score = await idleToTheEnd();
  await player.press('Challenge a friend');
  const [link] = /http\S+/.exec(await page.evaluate(() => window.shared));
  await player.press('Game card');
  await player.sees(`Your best today: ${score}`);

  await page.goto(link.slice(0, link.indexOf('&score')));
  await player.sees('cut short or damaged');
  await page.goto(`${link}.`);
  await player.sees(`To beat: ${score}`);
  await player.press('Start');
  expect(await idleToTheEnd()).toBe(score);
  await player.sees(`Your friend’s ${score} still stands`);
});
