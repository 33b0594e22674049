import { QUICK, LONG_SMALL_CHAIN } from '../games';
import { test } from '../e2e/fixtures';
import { Player } from '../e2e/player';
import { RELEASE } from '../release';
import { againstRelease } from './baseline';
import { countDrawing, median, report } from './measure';

/** The vector's chain falls on the fortieth move, so it is a Classic game's last. */
const CLASSIC_CHAIN = LONG_SMALL_CHAIN.link.replace('-t0-', '-t40-');

const framesIn = (page, milliseconds) =>
  page.evaluate(async (wait) => {
    const before = window.drawn.frames;
    await new Promise((resolve) => setTimeout(resolve, wait));
    return window.drawn.frames - before;
  }, milliseconds);

/** Frames a second over a whole chain, and the lowest pixel ratio at which any was drawn. */
async function watchChain(browser, site, quality) {
  const context = await browser.newContext({ deviceScaleFactor: 2 });
  const player = new Player(await context.newPage(), site.url);
  await player.page.addInitScript(countDrawing);
  await player.prefers({ quality });
  await player.open(`${CLASSIC_CHAIN}?id=${quality}`);
  await player.page.waitForTimeout(6000);
  await player.touch(player.cell(LONG_SMALL_CHAIN.move));
  const seen = await player.page.evaluate(async () => {
    const [began, before] = [performance.now(), window.drawn.frames];
    let ratio = Infinity;
    do {
      await new Promise(requestAnimationFrame);
      ratio = Math.min(ratio, document.querySelector('canvas').width / innerWidth);
    } while (document.querySelector('[aria-busy=true]'));
    return { ratio, rate: ((window.drawn.frames - before) * 1000) / (performance.now() - began) };
  });
  await context.close();
  return seen;
}

test('quality adapts and stays sharp', async ({ browser, site }) => {
  const [then, now] = await againstRelease(site, (shown) =>
    watchChain(browser, shown, shown === site ? 'auto' : 'medium'),
  );
  const [fixed, adapted] = [then, now].map((runs) => median(runs.map(({ rate }) => rate)));
  const ratio = Math.min(...now.map((run) => run.ratio));
  report(
    `frame rate in a Classic chain, adapted against ${RELEASE} at medium`,
    `${adapted.toFixed(0)} fps against ${fixed.toFixed(0)}, ${(adapted / fixed).toFixed(2)}×, at ratio ${ratio}`,
    '1.5×, at ratio 1.5',
    adapted >= 1.5 * fixed && ratio >= 1.5,
  );
});

test('the page stays free while master thinks', async ({ page, player }) => {
  await player.open('#/g/6x9-p2-t0-edge-keep/?levels=,master');
  await player.press('Redo');
  await page.waitForTimeout(4000);
  await page.evaluate(() => {
    // The browser reports only tasks of over 50 ms.
    window.longTasks = [];
    new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({
      type: 'longtask',
    });
    window.thoughts = [];
    const status = document.querySelector('.status-turn');
    const note = () =>
      window.thoughts.push({
        time: performance.now(),
        thinking: status.textContent.includes('thinking'),
      });
    new MutationObserver(note).observe(status, {
      characterData: true,
      childList: true,
      subtree: true,
    });
  });
  for (let move = 0; move < 4; move++)
    await player.play(await page.locator('[data-owner=""]').first().getAttribute('data-cell'));
  const longest = await page.evaluate(() => {
    const whileThinking = ({ startTime }) =>
      window.thoughts.findLast(({ time }) => time <= startTime)?.thinking;
    return Math.max(0, ...window.longTasks.filter(whileThinking).map(({ duration }) => duration));
  });
  report(
    'longest main-thread task while master thinks',
    longest ? `${longest} ms` : 'none over 50 ms',
    '50 ms',
    longest === 0,
  );
});

test('no frames are wasted', async ({ page, player }) => {
  await page.addInitScript(countDrawing);
  await player.open(`#/g/${QUICK}/`);
  await player.play('c3');
  await player.setHidden(true);
  const hidden = await framesIn(page, 1500);
  await player.setHidden(false);
  await page.waitForTimeout(5000);
  const resting = (await framesIn(page, 3000)) / 3;
  report(
    'frame rate of a board at rest',
    `${resting.toFixed(0)} fps`,
    '30 fps',
    Math.abs(resting - 30) < 1,
  );
  await page.waitForTimeout(22_000);
  const idle = await framesIn(page, 1500);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.play('a1');
  await page.waitForTimeout(2500);
  const calm = await framesIn(page, 1500);
  report(
    'frames when hidden, idle for 30 s, and settled under reduced motion',
    [hidden, idle, calm].join(', '),
    'none',
    hidden + idle + calm === 0,
  );
});
