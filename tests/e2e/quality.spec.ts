import { CLASSIC } from '../games';
import { expect, test } from './fixtures';
import { crankFramesByHand } from './hand-cranked.mjs';

test.use({ deviceScaleFactor: 2, viewport: { width: 320, height: 480 } });

test('with nothing moving, the graphics setting changes the canvas’s resolution', async ({
  page,
  player,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.prefers({ quality: 'low' });
  await player.open('#/settings');
  const canvas = page.locator('canvas');
  await expect(canvas).toHaveJSProperty('width', 320);
  await player.touch(page.getByText('High', { exact: true }));
  await expect(canvas).toHaveJSProperty('width', 640);
  await player.touch(page.getByText('Medium', { exact: true }));
  await expect(canvas).toHaveJSProperty('width', 480);
});

test('a step down that comes just before a search waits for its end', async ({ page, player }) => {
  const widthAfterFrame = () =>
    page.evaluate(async () => {
      const canvas = document.querySelector('canvas');
      const gl = canvas.getContext('webgl2');
      // Reading makes the GPU catch up, so that nothing but the search can hold the step back.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      await new Promise((resolve) => setTimeout(resolve, 20));
      window.crank(1 / 60);
      return canvas.width;
    });
  await page.addInitScript(crankFramesByHand);
  await player.open(`#/g/${CLASSIC}/?levels=,medium`);
  // In one task: slow frames, a move, and a second click that skips the move's animation.
  await player.cell('c3').evaluate((cell) => {
    for (let frame = 0; frame < 7; frame++) window.crank(0.2);
    cell.click();
    cell.click();
    window.crank(1 / 60);
  });
  for (let frame = 0; frame < 5; frame++) expect(await widthAfterFrame()).toBe(640);
  await player.sees('thinking');

  await page.evaluate(() => [window.crank(0.4), window.crank(0.4)]);
  await expect.poll(widthAfterFrame, { intervals: [0] }).toBe(480);
});
