import { readFileSync } from 'node:fs';
import { BEFORE_CHAIN } from '../games';
import { expect, test } from './fixtures';
import { SCREENS } from './screens';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Runs in the page: the words that are split between two lines. */
function brokenWords() {
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  const range = new Range();
  const broken = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest('.unseen')) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

/** Runs in the page: the words that are drawn under 11 px high. */
function tinyWords() {
  const holders = [...document.querySelectorAll('.app *')].filter((element) =>
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
  );
  const sizeOf = (it) => parseFloat(getComputedStyle(it).fontSize) * (it.getScreenCTM?.().a ?? 1);
  return holders
    .filter((it) => it.checkVisibility() && !it.closest('.unseen') && sizeOf(it) < 11)
    .map((it) => it.textContent);
}

test('on the smallest phone, no screen breaks a word or a rule of axe, or has tiny text', async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(AXE);
  // axe cannot see through a canvas, so the nebula's brightest colour stands in for it.
  await page.addInitScript(() => {
    addEventListener('DOMContentLoaded', () => {
      document.querySelector('canvas').style.visibility = 'hidden';
      document.body.style.background = '#351a8c';
    });
  });
  const found = [];
  for (const [name, reach] of Object.entries(SCREENS)) {
    await reach(player);
    found.push(...(await page.evaluate(brokenWords)).map((word) => `${name}: breaks ${word}`));
    found.push(...(await page.evaluate(tinyWords)).map((word) => `${name}: tiny ${word}`));
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    found.push(
      ...violations.map(
        ({ id, nodes }) => `${name}: ${id} at ${nodes.map((node) => node.target).join()}`,
      ),
    );
  }
  expect(found).toEqual([]);
});

test('at 200% text no screen spills sideways, and every control can be reached', async ({
  page,
  player,
}) => {
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => (document.documentElement.style.fontSize = '200%')),
  );
  const found = [];
  for (const [name, reach] of Object.entries(SCREENS)) {
    await reach(player);
    const faults = await page.evaluate(() => {
      const scope = document.querySelector('dialog, [role=dialog]') ?? document.body;
      const all = [...scope.querySelectorAll('button, input, select, textarea')];
      const controls = all.filter((control) => control.checkVisibility());
      const isCovered = (control) => {
        control.scrollIntoView({ block: 'center' });
        const { x, y, width, height } = control.getBoundingClientRect();
        return (
          x < 0 ||
          x + width > innerWidth ||
          !control.contains(document.elementFromPoint(x + width / 2, y + height / 2))
        );
      };
      const main = document.querySelector('main');
      const spills = main.scrollWidth > main.clientWidth ? ['spills'] : [];
      return [...spills, ...controls.filter(isCovered).map((it) => it.ariaLabel ?? it.textContent)];
    });
    found.push(...faults.map((fault) => `${name}: ${fault}`));
  }
  expect(found).toEqual([]);
});

test('a whole game by keyboard alone', async ({ page, player }) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  async function tabTo(name) {
    await expect(player.button(name)).toBeVisible();
    while (!(await player.button(name).evaluate((button) => button === document.activeElement)))
      await keys('Tab');
    await keys('Enter');
  }
  await player.open();
  await tabTo('Play');
  await tabTo('2 Players');
  await player.settled();
  await keys('ArrowUp', 'ArrowUp', 'ArrowUp', 'Home', 'Enter', 'ArrowRight');
  await expect(player.cell('b1')).toHaveCSS('outline-style', 'solid');
  await expect(player.grid.locator('[tabindex="0"]')).toHaveCount(1);
  await keys('Space', '?');
  await player.sees('Move around the board');
  await keys('u', 'Escape', 'ArrowLeft', 'Enter');
  await expect(player.result).toBeFocused();
  await tabTo('Play again');
  await player.sees('Biscuit’s turn');
});

test('a screen reader’s click plays, and the move is announced in one sentence', async ({
  page,
  player,
}) => {
  await player.open(BEFORE_CHAIN);
  await page.getByRole('button', { name: 'c3, 3 of 4, Mochi' }).dispatchEvent('click');
  await expect(page.getByRole('status').filter({ hasText: 'played' })).toHaveText(
    'Mochi played c3 and stole 3 cells: Mochi 12 and Biscuit 1; Biscuit’s turn.',
  );
});

test('numerals, vibration and volumes follow the settings', async ({ page, player }) => {
  await page.addInitScript(
    () => (navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1)),
  );
  await player.open(BEFORE_CHAIN);
  await player.play('c5');
  await expect.poll(() => page.evaluate(() => window.buzzes)).toBe(1);
  await player.press('Menu', 'Settings');
  await player.touch(page.getByRole('switch', { name: 'Numerals' }));
  await player.touch(page.getByRole('switch', { name: 'Vibration' }));
  await page.getByRole('slider', { name: 'Music' }).fill('15');
  await page.reload();
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('15');
  await player.press('Go back');
  await player.play('d3');
  await expect(player.result).toBeVisible();
  expect(
    await player.cell('b2').evaluate((cell) => getComputedStyle(cell, '::after').content),
  ).toBe('"3"');
  expect(await page.evaluate(() => window.buzzes)).toBe(undefined);
});
