/** Runs a hand-cranked game on, a quarter of a second a frame, and tells whether a panel has come up. */
export function runFor(page, seconds) {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames && !document.querySelector('[role=dialog]'); frame++) {
      window.crank(0.25);
      await Promise.resolve();
    }
    return document.querySelector('[role=dialog]') !== null;
  }, seconds * 4);
}

/** A finger that lifts while moving is a fling, and Chromium spends the next tap on stopping it. */
export async function restAndLift(player) {
  await player.page.waitForTimeout(150);
  await player.fingers('touchEnd');
}

/** Swipes to and fro until the game is over. */
export async function swipeToTheEnd(player) {
  const { x, y } = await player.centreOf(player.page.getByRole('application'));
  for (let swipe = 0; ; swipe++) {
    await player.fingers('touchStart', { x, y });
    await player.fingers('touchMove', { x: x + (swipe % 2 ? 90 : -90), y });
    if (await runFor(player.page, 4)) return restAndLift(player);
    await player.fingers('touchEnd');
  }
}

export async function openOffline(player, site, route) {
  await player.open();
  await player.sees('Ready to play offline');
  site.stop();
  await player.open(route);
}

/**
 * Runs on for half a second, and reads from the canvas in which third of the field each thing is.
 * A thing is the pixels between `top` and `bottom` that are near its colour.
 */
export function thirdsOf(page, ...things) {
  return page.evaluate((sought) => {
    [0.25, 0.25].forEach(window.crank);
    const { x, y, width, height } = document.querySelector('.play-field').getBoundingClientRect();
    const copy = new OffscreenCanvas(360, 600).getContext('2d');
    copy.scale(360 / Math.min(width, height), 600 / Math.max(width, height));
    // A turned field is stood up again, so that its left is the window's top.
    if (width > height) copy.transform(0, -1, 1, 0, 0, width);
    copy.drawImage(document.querySelector('canvas'), -x, -y, innerWidth, innerHeight);
    return sought.map(({ top, bottom, color }) => {
      const { data } = copy.getImageData(0, top, 360, bottom - top);
      const matches = (pixel) =>
        [16, 8, 0].every(
          (shift, channel) => Math.abs(data[pixel * 4 + channel] - ((color >> shift) & 255)) < 90,
        );
      const pixels = Array.from({ length: data.length / 4 }, (_, pixel) => pixel).filter(matches);
      const columns = pixels.map((pixel) => pixel % 360).sort((a, b) => a - b);
      return ['left', 'middle', 'right'][Math.floor(columns[columns.length >> 1] / 120)];
    });
  }, things);
}
