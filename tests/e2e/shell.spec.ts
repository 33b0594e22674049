import { normalize } from 'node:path';
import { firstLoadFiles } from '../../.tools/size-budgets';
import { QUICK } from '../games';
import { expect, test } from './fixtures';

test('Back goes back a screen at a time', async ({ page, player }) => {
  await player.open();
  await player.press('Play', '1 Player');
  await player.settled();
  await page.goBack();
  await expect(player.button('2 Players')).toBeVisible();
  await page.goBack();
  await player.press('Settings', 'How to play');
  await expect(page.getByRole('listitem')).toHaveCount(5);
  await expect(page.getByRole('figure').getByRole('img')).toHaveCount(2);
});

test('F and its button switch full screen', async ({ page, player }) => {
  await player.open();
  await player.press('Full screen');
  await expect(player.button('Full screen')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('f');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
});

test('sound starts at the first tap, rests while hidden, and mute is remembered', async ({
  page,
  player,
}) => {
  await player.watchAudio();
  const audio = () => expect.poll(() => page.evaluate(() => window.audio?.state));
  await player.open(`#/g/${QUICK}/`);
  await player.settled();
  await audio().toBe(undefined);
  await player.play('c3');
  await audio().toBe('running');
  await player.setHidden(true);
  await audio().toBe('suspended');
  await player.setHidden(false);
  await audio().toBe('running');
  await page.keyboard.press('s');
  await audio().toBe('suspended');
  await page.reload();
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'true');
});

test('the screen stays awake in a game, and only there', async ({ page, player }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: async () => window.locks-- };
    };
  });
  await player.open(`#/g/${QUICK}/`);
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await player.press('Home');
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

const SCREENS = [
  [320, 568, {}],
  [568, 320, {}],
  [390, 844, { top: 47, bottom: 34 }],
  [844, 390, { left: 47, right: 47, bottom: 21 }],
  [820, 1180, {}],
  [1440, 900, {}],
];

for (const [width, height, insets] of SCREENS) {
  test(`at ${width}×${height} every target is 44 px and clear of the notch`, async ({
    page,
    context,
    player,
  }) => {
    await page.setViewportSize({ width, height });
    const devtools = await context.newCDPSession(page);
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await player.open(`#/g/${QUICK}/c3`);
    await player.settled();
    const { top = 0, right = 0, bottom = 0, left = 0 } = insets;
    const boxes = await page
      .getByRole('button')
      .evaluateAll((buttons) => buttons.map((it) => it.getBoundingClientRect().toJSON()));
    expect(boxes.length).toBeGreaterThan(25);
    const inside = (box) =>
      box.top >= top &&
      box.left >= left &&
      box.right <= width - right &&
      box.bottom <= height - bottom;
    expect(boxes.filter((box) => Math.min(box.width, box.height) < 44 || !inside(box))).toEqual([]);
  });
}

test('a first visit in English fetches only what the size budget counts', async ({
  page,
  player,
  site,
}) => {
  const fetched = [];
  site.intercept = ({ url }) => void fetched.push(url.slice(1) || 'index.html');
  await player.open();
  await player.sees('New here?');
  await page.waitForLoadState('networkidle');
  const counted = firstLoadFiles('dist').map((file) => normalize(file));
  expect(fetched).toContainEqual(expect.stringContaining('orbitron-first'));
  expect(fetched.filter((file) => !counted.includes(file))).toEqual([]);
});
