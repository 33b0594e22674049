import { QUICK, LONG_SMALL_CHAIN } from '../games';
import { test } from '../e2e/fixtures';
import { Player } from '../e2e/player';
import { countDrawing, report } from './measure';

const framesIn = (page, milliseconds) =>
  page.evaluate(async (wait) => {
    const before = window.drawn.frames;
    await new Promise((resolve) => setTimeout(resolve, wait));
    return window.drawn.frames - before;
  }, milliseconds);

test.describe('at pixel ratio 2', () => {
  test.use({ deviceScaleFactor: 2 });

  test('quality adapts', async ({ context, site }) => {
    const rates = [];
    for (const quality of ['high', 'auto']) {
      const player = new Player(await context.newPage(), site.url);
      await player.page.addInitScript(countDrawing);
      await player.prefers({ quality });
      await player.open(`${LONG_SMALL_CHAIN.link}?id=${quality}`);
      await player.page.waitForTimeout(6000);
      await player.touch(player.cell(LONG_SMALL_CHAIN.move));
      rates.push((await framesIn(player.page, 2500)) / 2.5);
      await player.page.close();
    }
    const [full, adapted] = rates;
    const figure = `${adapted.toFixed(0)} fps against ${full.toFixed(0)}, ${(adapted / full).toFixed(1)}×`;
    report('frame rate in a 5×5 chain, adapted against full', figure, '3×', adapted >= 3 * full);
  });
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
  await page.waitForTimeout(30_000);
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
