import { BEFORE_CHAIN, LONG_SMALL_CHAIN } from '../games';
import { expect, test } from './fixtures';
import { crankFramesByHand } from './hand-cranked.mjs';
import { brightnessAt } from './pixels';

test('the canvas keeps the board under its buttons as the page scrolls, resizes and reflows', async ({
  page,
  player,
}) => {
  async function expectBoardInPlace(full = 'a1', empty = 'c1') {
    await expect.poll(() => brightnessAt(player, full)).toBeGreaterThan(220);
    await expect.poll(() => brightnessAt(player, empty)).toBeLessThan(120);
    // Long enough for the board to count as standing still, and no longer be measured.
    for (let frame = 0; frame < 5; frame++)
      await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await player.open(BEFORE_CHAIN);
  await expectBoardInPlace();
  await page.setViewportSize({ width: 420, height: 700 });
  await expectBoardInPlace();
  await page.locator('.game').evaluate((game) => (game.style.marginTop = '500px'));
  await expectBoardInPlace();
  // Looking at the next row scrolls it to the middle.
  await expectBoardInPlace('b2', 'a2');
});

test('scores, the bar of shares and the counter follow a chain as it plays', async ({
  page,
  player,
}) => {
  const read = () =>
    page.evaluate(() => ({
      scores: [...document.querySelectorAll('.seat-score')].map((it) => Number(it.textContent)),
      shares: [...document.querySelectorAll('.share-bar span')].map((span) => {
        span.getAnimations().forEach((glide) => glide.finish());
        return span.getBoundingClientRect().toJSON();
      }),
      bar: document.querySelector('.share-bar').getBoundingClientRect().toJSON(),
      counter: document.querySelector('.chain-counter').textContent,
    }));
  await page.addInitScript(crankFramesByHand);
  await player.open(LONG_SMALL_CHAIN.link);
  await player.touch(player.cell(LONG_SMALL_CHAIN.move));
  const readings = [];
  while ((await player.grid.getAttribute('aria-busy')) === 'true') {
    await page.evaluate(() => window.crank(0.25));
    readings.push(await read());
  }

  for (const { scores, shares, bar } of readings) {
    const total = scores.reduce((sum, score) => sum + score);
    const gap = scores.every(Boolean) ? 6 : 0;
    expect(shares.map(({ width }) => width / (bar.width - gap))).toEqual(
      scores.map((score) => expect.closeTo(score / total, 2)),
    );
    expect(shares[1].left - shares[0].right).toBeCloseTo(gap, 0);
  }
  expect(new Set(readings.map(({ scores }) => scores.join())).size).toBeGreaterThan(3);
  expect(new Set(readings.map(({ counter }) => counter)).size).toBeGreaterThan(3);
  const { scores, counter } = readings.at(-1);
  const [board] = LONG_SMALL_CHAIN.result.split(' ');
  expect(scores).toEqual(scores.map((_, seat) => board.split('abcdefgh'[seat]).length - 1));
  expect(counter).toBe(`Chain ×${LONG_SMALL_CHAIN.waves}`);
});
