import { test } from '../e2e/fixtures';
import { crankFramesByHand } from '../e2e/hand-cranked.mjs';
import { exposeStage, report, withLiveObjects } from './measure';

const WARM_UP_GAMES = 10;

/** Whole two-player Classic games through the page's buttons, each followed by PLAY AGAIN. */
async function playGames(games) {
  const tick = () => new Promise((resolve) => setTimeout(resolve, 0, window.crank(0.5)));
  const status = () => document.querySelector('[role=grid][aria-busy=false]')?.dataset.status;
  for (let game = 0; game < games; game++) {
    for (let turn = game; !document.querySelector('[role=dialog]'); turn += 7) {
      const legal = document.querySelectorAll(
        `[data-owner=""], [data-owner="${status()?.at(-1)}"]`,
      );
      if (status()?.startsWith('next')) legal[turn % legal.length].click();
      await tick();
    }
    document.querySelector('[role=dialog] .primary').click();
    while (!status()?.startsWith('next')) await tick();
  }
}

test('200 games', async ({ page, context, player }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(crankFramesByHand);
  await page.addInitScript(() => {
    // Only time is saved: nothing is rasterised, and the result panel comes without its pause.
    Object.assign(WebGL2RenderingContext.prototype, { drawArrays() {}, drawElements() {} });
    const later = setTimeout;
    window.setTimeout = (action, delay, ...rest) =>
      later(action, delay === 900 ? 0 : delay, ...rest);
  });
  await player.open();
  await player.press('Play', '2 Players');
  await player.settled();
  const devtools = await context.newCDPSession(page);
  await exposeStage(devtools);

  async function census(games) {
    await page.evaluate(playGames, games);
    await page.waitForTimeout(3000);
    const nodes = await withLiveObjects(devtools, 'AudioNode.prototype', (all) => all.length);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const entities = await page.evaluate(
      () => window.stage[Symbol.for('bitecs_internal')].entityIndex.aliveCount,
    );
    return { nodes, entities, usedSize };
  }
  const before = await census(WARM_UP_GAMES);
  const after = await census(200);
  const growth = (after.usedSize - before.usedSize) / 1e6;
  report('heap growth over 200 games', `${growth.toFixed(2)} MB`, 'under 2 MB', growth < 2);
  for (const kind of ['entities', 'nodes']) {
    report(
      kind === 'nodes' ? 'audio nodes' : kind,
      `${before[kind]} before, ${after[kind]} after`,
      'the same',
      before[kind] === after[kind],
    );
  }
});
