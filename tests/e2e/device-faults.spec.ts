import { createRandom, pick } from '../../src/core/random';
import { BEFORE_CHAIN, QUICK, LONG_SMALL_CHAIN } from '../games';
import { launchOptions } from './chromium.mjs';
import { expect, positionAfter, test } from './fixtures';
import { brightnessAt } from './pixels';
import { Player } from './player';

test('a context lost in mid-chain gives a plain board, and comes back drawing', async ({
  page,
  player,
}) => {
  await player.open(BEFORE_CHAIN);
  await player.settled();
  await page.evaluate(() => {
    const gl = document.querySelector('canvas').getContext('webgl2');
    window.gpu = gl.getExtension('WEBGL_lose_context');
    // With no new context to be had, only the old one's return can bring the picture back.
    HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype['getContext'], {
      apply: (real, canvas, asked) => (asked[0] === 'webgl2' ? null : real.apply(canvas, asked)),
    });
  });
  await player.touch(player.cell('c3'));
  await page.evaluate(() => window.gpu.loseContext());
  expect(await player.position()).toBe(positionAfter(`${BEFORE_CHAIN}c3`));
  await expect(player.plainPicture).toBeVisible();
  await page.evaluate(() => window.gpu.restoreContext());
  await expect(player.plainPicture).toHaveCount(0);
  await expect.poll(() => brightnessAt(player, 'a1')).toBeGreaterThan(220);
  await expect.poll(() => brightnessAt(player, 'c1')).toBeLessThan(120);
});

test('a context that never comes back gives way to a new canvas, each time', async ({
  page,
  player,
}) => {
  await player.open(BEFORE_CHAIN);
  await player.settled();
  for (let loss = 0; loss < 2; loss++) {
    const lost = await page.locator('canvas').elementHandle();
    await lost.evaluate((canvas) =>
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
    await expect.poll(() => lost.evaluate((canvas) => canvas.isConnected)).toBe(false);
    await expect(player.plainPicture).toHaveCount(0);
    await expect.poll(() => brightnessAt(player, 'a1')).toBeGreaterThan(220);
    await expect.poll(() => brightnessAt(player, 'c1')).toBeLessThan(120);
  }
});

test('with no WebGL at all, a plain picture makes a playable board', async ({
  playwright,
  site,
}) => {
  const browser = await playwright.chromium.launch(launchOptions(['--disable-3d-apis']));
  const player = new Player(await browser.newPage({ hasTouch: true }), site.url);
  await player.open();
  await player.press('Play', '2 Players');
  await player.play('a1', 'b1', 'c3', 'b1');
  await expect(player.plainPicture.locator('.outline ~ g')).toHaveCount(4);
  await player.play('a1');
  await expect(player.result).toContainText('Mochi wins');
  await browser.close();
});

test('a phone turned in mid-chain draws the board under its buttons', async ({ page, player }) => {
  await player.open(LONG_SMALL_CHAIN.link);
  await player.touch(player.cell(LONG_SMALL_CHAIN.move));
  await page.setViewportSize({ width: 844, height: 390 });
  expect(await player.position()).toBe(LONG_SMALL_CHAIN.result);
  await player.press('See board');
  const single = await page.locator('[data-grains="1"]').first().getAttribute('data-cell');
  await expect.poll(() => brightnessAt(player, single)).toBeGreaterThan(220);
});

test('refused audio costs only the sound', async ({ page, player }) => {
  await page.addInitScript(() => {
    window.AudioContext = function () {
      throw new DOMException('refused', 'NotAllowedError');
    };
  });
  await player.open(BEFORE_CHAIN);
  await player.play('c3', 'e1');
  await expect(player.result).toBeVisible();
});

test('audio that is suspended or closed from outside comes back at the next tap', async ({
  page,
  player,
}) => {
  await player.watchAudio();
  await player.open(`#/g/${QUICK}/`);
  for (const [cell, interruption] of [
    ['a1', 'suspend'],
    ['c3', 'close'],
    ['e5', 'resume'],
  ]) {
    await player.play(cell);
    await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('running');
    await page.evaluate((method) => window.audio[method](), interruption);
  }
  expect(await player.position()).toBe(positionAfter(`${QUICK} a1 c3 e5`));
});

test('names stay text everywhere, under a strict content policy', async ({ page, player }) => {
  const names = ['<img src=x onerror=alert(1)>', 'قطة 🐈‍⬛'];
  const everywhere = async (...texts) => {
    for (const text of texts) await player.sees(text);
    await expect(page.locator('img')).toHaveCount(0);
  };
  await player.prefers({ speed: 'instant', motion: 'reduced' });
  await player.open(`#/g/${QUICK}/a1b1?names=${names.map(encodeURIComponent).join()}`);
  await expect(player.cell('b1')).toHaveAccessibleName(`b1, 1 of 3, \u2068${names[1]}\u2069`);
  await player.press('Home');
  // CONTINUE has one line, and shortens a long name.
  await everywhere('<img src=x on…', names[1]);
  await player.press('Continue');
  await player.play('a1');
  await everywhere(`${names[0]} wins`);
  await player.press('Review');
  await everywhere('accuracy', ...names);
  await player.press('Home', 'Your games');
  await everywhere(`${names[0]} won`);
  const policy = await page
    .locator('meta[http-equiv="Content-Security-Policy"]')
    .getAttribute('content');
  expect(policy).toMatch(/^default-src 'none'; script-src 'self' 'sha256-[^']+';/);
  expect(policy).not.toMatch(/unsafe|\*|http/);
});

test('2,000 random taps, keys and Back presses raise no error', async ({ page, player }) => {
  test.setTimeout(300_000);
  const KEYS = [
    'Enter',
    'Space',
    'Tab',
    'Escape',
    'ArrowLeft',
    'ArrowDown',
    'End',
    ...'urhlms?7'.split(''),
  ];
  const random = createRandom(6);
  const screens = new Set();
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.prefers({ quality: 'low', speed: 'fast' });
  // Filling the screen would move every target, and a file picker would hold the focus.
  await page.addInitScript(() =>
    Object.defineProperty(document, 'fullscreenEnabled', { value: false }),
  );
  page.on('filechooser', () => {});
  await player.open();
  await player.fingers('touchStart', { x: 1, y: 1 });
  await player.fingers('touchEnd');
  for (let step = 0; step < 2000; step++) {
    const roll = random();
    if (roll < 0.03) await page.evaluate(() => history.state.trail.length > 0 && history.back());
    else if (roll < 0.35) await page.keyboard.press(pick(random, KEYS));
    else await page.touchscreen.tap(random() * 320, random() * 568);
    screens.add(new URL(page.url()).hash.split('/')[1]);
  }
  expect(screens.size).toBeGreaterThan(6);
  await player.open(`#/g/${QUICK}/c3d3`);
  await expect.poll(() => player.position()).toBe(positionAfter(`${QUICK} c3 d3`));
});
