import { CAT_COLORS } from '../../src/art/palette';
import { restAndLift, runFor, thirdsOf } from './cafe';
import { expect, test } from './fixtures';
import { crankFramesByHand } from './hand-cranked.mjs';

const PUDDING = { top: 140, bottom: 600, color: CAT_COLORS.pudding };

test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ page }) => page.addInitScript(crankFramesByHand));

test('the settings of Chase Me are remembered and take effect, and tilt steers', async ({
  page,
  context,
  player,
}) => {
  const devtools = await context.newCDPSession(page);
  const lean = (gamma) =>
    devtools.send('DeviceOrientation.setDeviceOrientationOverride', { alpha: 0, beta: 30, gamma });
  await player.open('#/cafe/chase-me');
  await lean(0);
  await player.press('Fewer levels');
  await player.touch(page.getByRole('switch'));
  await player.sees('counts as level');
  await page.reload();
  await expect(page.getByRole('switch')).toBeChecked();
  await lean(0);
  await player.press('Start');
  await player.sees('level 1 of 7');
  // A real sensor reports all the time, and this one only when it changes.
  await lean(1);
  await runFor(page, 2);
  expect(await thirdsOf(page, PUDDING)).toEqual(['middle']);
  await lean(25);
  await expect.poll(() => thirdsOf(page, PUDDING)).toEqual(['right']);
});

test('an upright iPad, whose screen claims to be turned, steers the way it leans', async ({
  page,
  context,
  player,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(screen.orientation, 'angle', { value: 90 });
    Object.defineProperty(window, 'orientation', { value: 0 });
  });
  const devtools = await context.newCDPSession(page);
  const lean = (gamma) =>
    devtools.send('DeviceOrientation.setDeviceOrientationOverride', { alpha: 0, beta: 30, gamma });
  await player.open('#/cafe/chase-me');
  await lean(0);
  await player.touch(page.getByRole('switch'));
  await player.sees('counts as level');
  await player.press('Start');
  await player.sees('level 1 of');
  await runFor(page, 2);
  await lean(25);
  await expect.poll(() => thirdsOf(page, PUDDING)).toEqual(['right']);
});

test('a café game keeps the screen on while it runs, however long untouched', async ({
  page,
  player,
}) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: async () => window.locks-- };
    };
  });
  await page.addInitScript(crankFramesByHand);
  const locks = () => page.evaluate(() => window.locks);
  await player.open('#/cafe/chase-me');
  await expect(player.button('Start')).toBeVisible();
  expect(await locks()).toBe(0);
  await player.press('Start');
  await expect.poll(locks).toBe(1);
  await page.clock.fastForward('05:00');
  expect(await locks()).toBe(1);
  await player.press('Pause');
  await expect.poll(locks).toBe(0);
});

for (const [answer, note] of [
  ['denied', 'Tilt was not allowed'],
  ['granted', 'reports no tilt'],
]) {
  test(`tilt that is ${answer} and never comes leaves touch working`, async ({ page, player }) => {
    await page.addInitScript((given) => {
      DeviceOrientationEvent.requestPermission = () => Promise.resolve(given);
    }, answer);
    await player.open('#/cafe/chase-me');
    await player.touch(page.getByRole('switch'));
    await player.sees(note);
    await expect(page.getByRole('switch')).not.toBeChecked();
    await player.press('Start');
    await player.sees('level 1 of');
    await runFor(page, 2);
    const { x, y } = await player.centreOf(page.getByRole('application'));
    await player.fingers('touchStart', { x, y });
    for (const slid of [50, 100, 150]) {
      await player.fingers('touchMove', { x: x - slid, y });
      await runFor(page, 0.25);
    }
    expect(await thirdsOf(page, PUDDING)).toEqual(['left']);
    await restAndLift(player);
  });
}
