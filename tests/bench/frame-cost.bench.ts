import { readdirSync, readFileSync } from 'node:fs';
import { QUICK } from '../games';
import { test } from '../e2e/fixtures';
import { crankFramesByHand } from '../e2e/hand-cranked.mjs';
import { wildestGame } from './long-chains';
import { countDrawing, exposeStage, median, percentile, report } from './measure';
import { traceTasks } from './trace';

const CHAIN_PLAYS = '[aria-busy=true]';
const LONGEST_CHAIN = readFileSync('tests/fixtures/longest-chain.txt', 'utf8').trim();

/**
 * Frames come by hand at 60 Hz of game time, and software WebGL finishes between them, since a real
 * GPU takes no time from the page. Returns the most draw calls in any.
 */
async function stepFrames(whileShown) {
  const gl = document.querySelector('canvas').getContext('webgl2');
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const MOST_FRAMES = 360;
  let calls = 0;
  for (let frame = 0; frame < MOST_FRAMES && document.querySelector(whileShown); frame++) {
    await pause(16);
    window.drawn.calls = 0;
    performance.mark('frame');
    window.crank(1 / 60);
    calls = Math.max(calls, window.drawn.calls);
    await pause(0);
    performance.mark('wait');
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  return calls;
}

/** A frame's `script` is its own task; `whole` adds every task up to the next frame but the wait. */
async function timeFrames(page, whileShown) {
  const frames = [];
  let calls = 0;
  const tasks = await traceTasks(page, async () => {
    calls = await page.evaluate(stepFrames, whileShown);
  });
  for (const { cpu, marks } of tasks) {
    if ('frame' in marks) frames.push({ script: cpu, whole: 0 });
    if (frames.length > 0 && !('wait' in marks)) frames.at(-1).whole += cpu;
  }
  return { frames, calls };
}

async function reportFrames(page, whileShown, what, target) {
  const { frames, calls } = await timeFrames(page, whileShown);
  for (const [part, scope] of Object.entries({ script: 'its own task', whole: 'all tasks' })) {
    const times = frames.map((frame) => frame[part]);
    const high = percentile(times, 0.95);
    report(
      `CPU a frame, 95th percentile, ${scope}, ${what}`,
      `${high.toFixed(2)} ms (median ${median(times).toFixed(2)})`,
      `${target} ms`,
      high <= target,
    );
  }
  report(`draw calls a frame, ${what}`, calls, 16, calls <= 16);
}

/** Returns the move that sets the chain off. */
async function openBeforeLastMove(page, player, game) {
  const [rules, ...moves] = game.split(' ');
  await page.addInitScript(crankFramesByHand);
  await page.addInitScript(countDrawing);
  await player.prefers({ quality: 'high', confirm: 'never' });
  await player.open(`#/g/${rules}/${moves.slice(0, -1).join('')}`);
  // Starts the sound, and gives the settled board a second of frames, as a player would.
  await player.press('Redo');
  await page.waitForTimeout(1500);
  await page.evaluate(() => Array.from({ length: 60 }, () => window.crank(1 / 60)));
  return moves.at(-1);
}

for (const id of readdirSync('src/cafe/games')) {
  test(`frames of ${id}`, async ({ page, player }) => {
    await page.addInitScript(crankFramesByHand);
    await page.addInitScript(countDrawing);
    await player.prefers({ quality: 'medium' });
    await player.open(`#/cafe/${id}`);
    await player.press('Start');
    // The sound loads once, which the first game's longest task accounts for.
    await page.waitForTimeout(1500);
    await page.evaluate(() => Array.from({ length: 80 }, () => window.crank(1 / 20)));
    await reportFrames(page, '[data-phase=playing]', id, 2);
  });
}

for (const [board, target, game] of [
  ['12×12', 2, () => LONGEST_CHAIN],
  ['15×25', 4, () => wildestGame('15x25-p2-t0-edge-keep')],
  ['20×20 hexagons', 4, () => wildestGame('20x20-p2-t0-edge-keep-hex')],
]) {
  test(`frames of a long chain on ${board}`, async ({ page, player }) => {
    await player.touch(player.cell(await openBeforeLastMove(page, player, game())));
    await reportFrames(page, CHAIN_PLAYS, `a long chain on ${board}`, target);
  });
}

test('ten times the particles', async ({ page, context, player }) => {
  const move = await openBeforeLastMove(page, player, LONGEST_CHAIN);
  await exposeStage(await context.newCDPSession(page));
  const totals = [];
  for (const detail of [1, 10]) {
    await page.evaluate(
      (value) => void Object.defineProperty(window.stage, 'detail', { get: () => value, set() {} }),
      detail,
    );
    await player.touch(player.cell(move));
    const { frames } = await timeFrames(page, CHAIN_PLAYS);
    totals.push(frames.reduce((sum, { whole }) => sum + whole, 0));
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
