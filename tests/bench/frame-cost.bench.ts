import { readdirSync, readFileSync } from 'node:fs';
import { QUICK } from '../games';
import { test } from '../e2e/fixtures';
import { crankFramesByHand } from '../e2e/hand-cranked.mjs';
import { countDrawing, exposeStage, favourPages, percentile, report } from './measure';

const CHAIN_PLAYS = '[aria-busy=true]';
const [RULES, ...MOVES] = readFileSync('tests/fixtures/longest-chain.txt', 'utf8')
  .trim()
  .split(' ');

/**
 * Runs one frame, and the rendering of the page that it sets off. Frames come by hand at 60 Hz of
 * game time, and software WebGL finishes between them, since a real GPU takes no time from script.
 */
async function timeFrames(whileShown) {
  const gl = document.querySelector('canvas').getContext('webgl2');
  const MOST_FRAMES = 360;
  const frames = [];
  while (frames.length < MOST_FRAMES && document.querySelector(whileShown)) {
    window.drawn.calls = 0;
    const began = performance.now();
    window.crank(1 / 60);
    await Promise.resolve();
    frames.push({ time: performance.now() - began, calls: window.drawn.calls });
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return frames;
}

async function openLongestChain(page, player, quality = 'high') {
  await page.addInitScript(crankFramesByHand);
  await page.addInitScript(countDrawing);
  await player.prefers({ quality, confirm: 'never' });
  await player.open(`#/g/${RULES}/${MOVES.slice(0, -1).join('')}`);
  // Starts the sound, and gives the settled board a second of frames, as a player would.
  await player.press('Redo');
  await page.waitForTimeout(1500);
  await page.evaluate(() => Array.from({ length: 60 }, () => window.crank(1 / 60)));
  return page.context().newCDPSession(page);
}

async function reportSlowFrames(page, devtools, whileShown, what) {
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const frames = await page.evaluate(timeFrames, whileShown);
  const times = frames.map(({ time }) => time);
  const [median, high] = [0.5, 0.95].map((share) => percentile(times, share));
  const calls = Math.max(...frames.map((frame) => frame.calls));
  report(
    `script time a frame, 4× slower, 95th percentile, ${what}`,
    `${high.toFixed(1)} ms (median ${median.toFixed(1)})`,
    '4 ms',
    high <= 4,
  );
  report(`draw calls a frame, ${what}`, calls, 16, calls <= 16);
}

// The least that any WebGL frame costs on this machine, against which to read the others.
test('a bare canvas on a slow processor', async ({ page, context }) => {
  await page.setContent('<canvas width="390" height="844"></canvas>');
  await page.evaluate(countDrawing);
  await page.evaluate(() => {
    const gl = document.querySelector('canvas').getContext('webgl2', { antialias: false });
    window.crank = () => gl.clear(gl.COLOR_BUFFER_BIT);
  });
  const devtools = await context.newCDPSession(page);
  await reportSlowFrames(page, devtools, 'canvas', 'a bare canvas that is only cleared');
});

test('an empty sky on a slow processor', async ({ page, context, player }) => {
  await page.addInitScript(crankFramesByHand);
  await page.addInitScript(countDrawing);
  await player.prefers({ quality: 'low' });
  await player.open('#/open');
  await player.sees('Paste a link');
  await page.evaluate(() => Array.from({ length: 80 }, () => window.crank(1 / 20)));
  await reportSlowFrames(page, await context.newCDPSession(page), 'main', 'an empty sky');
});

for (const id of readdirSync('src/cafe/games')) {
  test(`${id} on a slow processor`, async ({ page, context, player }) => {
    await page.addInitScript(crankFramesByHand);
    await page.addInitScript(countDrawing);
    await player.prefers({ quality: 'low' });
    await player.open(`#/cafe/${id}`);
    await player.press('Start');
    await page.evaluate(() => Array.from({ length: 80 }, () => window.crank(1 / 20)));
    await reportSlowFrames(page, await context.newCDPSession(page), '[data-phase=playing]', id);
  });
}

for (const quality of ['high', 'low']) {
  test(`the longest chain on a slow processor, at ${quality} quality`, async ({ page, player }) => {
    const devtools = await openLongestChain(page, player, quality);
    await player.touch(player.cell(MOVES.at(-1)));
    await reportSlowFrames(page, devtools, CHAIN_PLAYS, `the longest chain at ${quality} quality`);
  });
}

// Not the target's measure: it shows how much of that is waiting for a core.
test('the longest chain, first in line for a core', async ({ page, player, browser }) => {
  const devtools = await openLongestChain(page, player);
  test.skip(!(await favourPages(browser)), 'raising a priority needs root');
  await player.touch(player.cell(MOVES.at(-1)));
  await reportSlowFrames(page, devtools, CHAIN_PLAYS, 'the longest chain, first in line');
});

test('ten times the particles', async ({ page, player }) => {
  await exposeStage(await openLongestChain(page, player));
  const totals = [];
  for (const detail of [1, 10]) {
    await page.evaluate(
      (value) => void Object.defineProperty(window.stage, 'detail', { get: () => value, set() {} }),
      detail,
    );
    await player.touch(player.cell(MOVES.at(-1)));
    totals.push(
      (await page.evaluate(timeFrames, CHAIN_PLAYS)).reduce((sum, { time }) => sum + time, 0),
    );
    await page.keyboard.press('u');
  }
  const ratio = totals[1] / totals[0];
  report('cost at ten times the particles', `${ratio.toFixed(1)}×`, '10×', ratio <= 10);
});

test('a tap is answered', async ({ page, player }) => {
  await page.addInitScript(crankFramesByHand);
  await player.open(`#/g/${QUICK}/`);
  const centre = await player.centreOf(player.cell('c3'));
  await page.evaluate(() => window.crank(0.5));
  await page.touchscreen.tap(centre.x, centre.y);
  const frames = await page.evaluate(({ x, y }) => {
    const copy = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
    for (let frame = 1; frame < 60; frame++) {
      window.crank(1 / 60);
      copy.drawImage(document.querySelector('canvas'), 0, 0, innerWidth, innerHeight);
      if (copy.getImageData(x, y, 1, 1).data[1] > 200) return frame;
    }
    return Infinity;
  }, centre);
  report('frames from a tap until its grain is drawn', frames, 1, frames === 1);
});
