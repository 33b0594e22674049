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
