import { QUICK } from '../games';
import { expect, test } from './fixtures';
import { crankFramesByHand } from './hand-cranked.mjs';

test.use({ deviceScaleFactor: 2, viewport: { width: 320, height: 480 } });

function widthAfterFrame(page, seconds = 1 / 60) {
  return page.evaluate(async (delta) => {
    const canvas = document.querySelector('canvas');
    const gl = canvas.getContext('webgl2');
    // Reading makes the GPU catch up, so that a busy GPU cannot hold a step back.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    await new Promise((resolve) => setTimeout(resolve, 20));
    // A board left alone rests, and its frames are not measured.
    dispatchEvent(new Event('pointermove'));
    window.crank(delta);
    return canvas.width;
  }, seconds);
}

test('with nothing moving, the graphics setting changes the canvas’s resolution', async ({
  page,
  player,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.prefers({ quality: 'low' });
  await player.open('#/settings');
  const canvas = page.locator('canvas');
  await expect(canvas).toHaveJSProperty('width', 480);
  await player.touch(page.getByText('High', { exact: true }));
  await expect(canvas).toHaveJSProperty('width', 640);
  await player.touch(page.getByText('Medium', { exact: true }));
  await expect(canvas).toHaveJSProperty('width', 480);
});

test('a step down that comes just before a search waits for its end', async ({ page, player }) => {
  await page.addInitScript(crankFramesByHand);
  await player.open(`#/g/${QUICK}/?levels=,medium`);
  // In one task: slow frames, a move, and a second click that skips the move's animation.
  await player.cell('c3').evaluate((cell) => {
    for (let frame = 0; frame < 8; frame++) window.crank(0.2);
    cell.click();
    cell.click();
    window.crank(1 / 60);
  });
  for (let frame = 0; frame < 5; frame++) expect(await widthAfterFrame(page)).toBe(640);
  await player.sees('thinking');

  await page.evaluate(() => [window.crank(0.4), window.crank(0.4)]);
  await expect.poll(() => widthAfterFrame(page), { intervals: [0] }).toBe(480);
});

test('quality goes on adapting while a hint is on show', async ({ page, player }) => {
  await page.addInitScript(crankFramesByHand);
  await player.open(`#/g/${QUICK}/`);
  await player.press('Hint');
  // A new board leaves its first frame to the page.
  await widthAfterFrame(page);
  expect(await widthAfterFrame(page)).toBe(640);
  await player.sees('Hint: try');
  await expect.poll(() => widthAfterFrame(page, 0.2), { intervals: [0] }).toBeLessThan(640);
});

test('a slow phone stays sharp, and blurs only when it could not be played', async ({
  page,
  player,
}) => {
  await page.addInitScript(crankFramesByHand);
  await player.open(`#/g/${QUICK}/a1e5`);
  await player.settled();
  const widthAt = async (rate) => {
    for (let frame = 0; frame < 3 * rate; frame++) await widthAfterFrame(page, 1 / rate);
    return widthAfterFrame(page, 1 / rate);
  };
  expect(await widthAt(15)).toBe(480);
  expect(await widthAt(6)).toBe(256);
});

for (const [step, glows] of Object.entries({ high: true, medium: true, low: false })) {
  test(`at ${step} quality, a ready cell throws ${glows ? 'some' : 'no'} light into its neighbour`, async ({
    page,
    player,
  }) => {
    // Well inside the empty cell, beyond the halo that each rim draws for itself.
    const lightInB1 = () =>
      player.cell('b1').evaluate((cell) => {
        dispatchEvent(new Event('pointermove'));
        for (let frame = 0; frame < 4; frame++) window.crank(0.5);
        const box = cell.getBoundingClientRect();
        const copy = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
        copy.drawImage(document.querySelector('canvas'), 0, 0, innerWidth, innerHeight);
        return copy.getImageData(box.x + box.width / 4, box.y + box.height / 2, 1, 1).data[1];
      });
    await page.addInitScript(crankFramesByHand);
    await player.prefers({ quality: step });
    await player.open(`#/g/${QUICK}/a1e5`);
    await player.settled();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveClass(/calm/);
    const lit = await lightInB1();
    await player.press('Undo', 'Undo');
    await expect(player.cell('a1')).toHaveAttribute('data-grains', '0');
    const dark = await lightInB1();
    expect(lit - dark > 2).toBe(glows);
  });
}
