import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

test.use({ viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: 'reduce' } });

test('a visitor comes in, reads, orders, picks a record and finds a game', async ({
  page,
  player,
}) => {
  await player.open('#/cafe');
  await player.press('Come in', 'Books', 'Sandpiles', 'Next page');
  await player.sees('Sand on squared paper');
  await player.press('Close', 'Menu', 'Critical cocoa');
  await player.sees('Critical cocoa is on your table.');
  await player.press('Jukebox', 'Warm Milk');
  await expect(player.button('Warm Milk')).toHaveAttribute('aria-pressed', 'true');
  await player.press('Close');
  await player.button('Pet Biscuit').press('Enter');
  await player.sees('Biscuit purrs.');
  await player.press('More cabinets', 'Pong');
  await expect(page).toHaveURL(/#\/cafe\/pong$/);
  await player.press('Café');
  await expect(player.button('Night Maze')).toBeVisible();
  await player.press('Jukebox');
  await expect(player.button('Warm Milk')).toHaveAttribute('aria-pressed', 'true');
});

test('the café passes axe, and its buttons fit a finger, at 100% and 200% text', async ({
  page,
  player,
}) => {
  await page.addInitScript(AXE);
  async function check(shown) {
    await expect(player.button(shown)).toBeVisible();
    for (const size of ['200%', '100%']) {
      const faults = await page.evaluate(async (fontSize) => {
        document.documentElement.style.fontSize = fontSize;
        const { violations } = await window.axe.run({ preload: false });
        const misfits = [...document.querySelectorAll('main button')].filter((button) => {
          const { left, right, width, height } = button.getBoundingClientRect();
          return Math.min(width, height) < 44 || left < 0 || right > innerWidth;
        });
        return [...violations.map(({ id }) => id), ...misfits.map((it) => it.textContent)];
      }, size);
      expect(faults, `${shown} at ${size}`).toEqual([]);
    }
  }
  await player.open('#/cafe');
  await check('Come in');
  await player.press('All games');
  await check('Whack-a-Mole');
  await player.press('Into the café');
  await check('Books');
  await player.press('Books');
  await check('Next page');
  await player.press('Close', 'Menu');
  await check('Catpuccino');
});

test('a wide window has the cabinets beside the room, and turning keeps the row', async ({
  page,
  player,
}) => {
  const cabinets = page.locator('.cafe-spot.cabinet');
  await player.open('#/cafe?inside');
  await player.press('Earlier cabinets');
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(cabinets).toHaveCount(6);
  await expect(player.button('The Path')).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(cabinets).toHaveCount(12);
  await player.press('Webster');
  await expect(page).toHaveURL(/#\/cafe\/webster$/);
});

test('without WebGL the buttons show their names, and coffee is still served', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await player.open('#/cafe?inside');
  await expect(page.getByText('Pet Nova')).toHaveCSS('opacity', '1');
  await player.press('Brew coffee');
  await player.sees('Catpuccino is on your table.');
});
