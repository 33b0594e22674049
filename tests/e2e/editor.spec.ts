import { readFileSync } from 'node:fs';
import { restAndLift } from './cafe';
import { expect, test } from './fixtures';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const PLAIN = '5x5-p2-t0-edge-keep';
const RING = '4x4-p2-t0-edge-keep-map1aooooxxooxxoooo1b';

test.use({ frameLimit: 4, contextOptions: { reducedMotion: 'reduce' } });

const shows = (player, rules) => expect(player.grid).toHaveAttribute('data-rules', rules);
const pick = (player, name) => player.touch(player.page.getByRole('radio', { name }));
const inSheet = (player, name) =>
  player.touch(player.page.getByRole('dialog').last().getByRole('button', { name, exact: true }));

async function middleOf(player, cell) {
  const { x, y, width, height } = await player.cell(cell).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** One leap from end to end, as the fastest finger would make. */
async function stroke(player, from, to) {
  await player.fingers('touchStart', await middleOf(player, from));
  await player.fingers('touchMove', await middleOf(player, to));
  await restAndLift(player);
}

test('a stroke is one undo, and its unplayable draft outlives a reload and another board', async ({
  page,
  player,
}) => {
  const cut = `${PLAIN}-mapooooooooooxxxxxoooooooooo`;
  await player.open(`#/editor/${PLAIN}`);
  await stroke(player, 'a3', 'e3');
  await shows(player, cut);
  await player.sees('a4 is cut off');
  await expect(player.cell('a4')).toHaveAccessibleName(/needs mending/);
  await player.press('Undo');
  await shows(player, PLAIN);
  await player.press('Redo', 'Play');
  await player.sees('Mend this first');
  await page.reload();
  await shows(player, cut);

  await player.open(`#/editor/${RING}`);
  await shows(player, RING);
  await player.touch(player.cell('a1'));
  await player.press('Boards');
  await player.sees('Drafts: 2 of 100');
  await player.touch(player.button('Unnamed board').nth(1));
  await shows(player, cut);
});

test('a mirrored board is saved, renamed, played and deleted', async ({ page, player }) => {
  const fair = `${PLAIN}-mapoooooo2ao2b${'o'.repeat(16)}`;
  await player.open(`#/editor/${PLAIN}`);
  await player.press('Mirror');
  await pick(player, 'Left and right');
  await player.press('Close');
  await pick(player, 'Player 1');
  await player.touch(player.cell('b2'));
  await player.touch(player.cell('b2'));
  await shows(player, fair);

  await player.press('Save');
  await inSheet(player, 'Save');
  await player.press('Boards', 'Rename');
  await page.getByRole('textbox').fill('<b>Twins');
  await page.keyboard.press('Enter');
  await player.press('Close');
  await player.sees(/<b>Twins.*Saved/);
  await player.press('Play');
  await player.press('Start');
  await shows(player, fair);

  await player.open('#/editor');
  await player.press('Boards', 'Delete');
  await player.sees(/<b>Twins. will be gone/);
  await inSheet(player, 'Delete');
  await player.sees('Boards that you save appear here');
});

test('a pinch paints nothing, and then a large board is painted exactly', async ({ player }) => {
  const large = '16x25-p2-t0-edge-keep';
  await player.open(`#/editor/${large}`);
  const { x, y } = await middleOf(player, 'h13');
  await player.fingers('touchStart', { x: x - 20, y });
  await player.fingers('touchStart', { x: x - 20, y }, { x: x + 20, y });
  await player.fingers('touchMove', { x: x - 70, y }, { x: x + 70, y });
  await player.fingers('touchEnd');
  await expect(player.button('Zoom')).toHaveAttribute('aria-pressed', 'true');
  expect((await player.cell('h13').boundingBox()).width).toBeGreaterThan(44);
  await shows(player, large);
  // Any sooner, it would count as a double tap on a cell that has moved.
  await player.stopTapClock();
  await player.tapAfter(1000, { x, y });
  await shows(player, `${large}-map${'o'.repeat(199)}x${'o'.repeat(200)}`);
  await player.press('Share');
  await expect(player.page.getByRole('img', { name: 'QR code' })).toBeVisible();
});

test('keys paint, and a save that storage refuses says so', async ({ page, player }) => {
  await player.open(`#/editor/${PLAIN}`);
  await player.cell('a1').focus();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  for (const key of ['End', 'Enter', 'PageDown', 'Space', 'Control+z']) {
    await page.keyboard.press(key);
  }
  await shows(player, `${PLAIN}-mapoooox${'o'.repeat(20)}`);
  await player.sees('No draft is being kept');
  await player.press('Save');
  await inSheet(player, 'Save');
  await player.sees('Not saved: storage is blocked');
  await player.press('Close', 'Boards');
  await player.sees('Boards that you save appear here');
});

test('with no room for a draft the editor says so, and keeps it once there is', async ({
  page,
  player,
}) => {
  const drafts = Array.from({ length: 100 }, (_, index) => ({ name: `D${index}`, rules: RING }));
  await page.addInitScript(
    (text) => (localStorage['critical-mass:boards'] ??= text),
    JSON.stringify({ version: 1, saved: [], drafts }),
  );
  await player.open(`#/editor/${PLAIN}`);
  await player.touch(player.cell('a1'));
  await player.sees('you have 100 already');
  await player.press('Boards');
  await player.touch(player.button('Delete').first());
  await inSheet(player, 'Delete');
  await player.open('#/editor');
  await page.reload();
  await shows(player, `${PLAIN}-mapx${'o'.repeat(24)}`);
});

test('a board shared to the app opens, and a bad link says why not', async ({ player }) => {
  const message = `Look: ${player.url}#/editor/${RING}?name=My+ring!`;
  await player.open(`?text=${encodeURIComponent(message)}`);
  await shows(player, RING);
  await player.sees('My ring');
  await player.open(`#/editor/${RING.slice(0, -4)}`);
  await player.sees('map has 13 places, but the board has 16');
});

test('a game’s position opens with the mover first, unless that would be a hint', async ({
  player,
}) => {
  await player.open('#/g/3x3-p2-t0-edge-keep/a1c3b2?hints=0&id=strict');
  await player.press('Menu', 'More');
  await player.sees('Share game');
  await expect(player.button('Open in editor')).toHaveCount(0);
  await player.press('Close', 'Menu', 'Replay');
  await player.sees('of 3');
  await player.press('More');
  await player.sees('Share position');
  await expect(player.button('Open in editor')).toHaveCount(0);

  await player.open('#/g/3x3-p2-t0-edge-keep/a1c3b2');
  await player.press('Menu', 'More', 'Open in editor');
  await player.sees('Player 1 always starts');
  await player.press('To the board');
  await shows(player, '3x3-p2-t0-edge-keep-map1booo1booo1a');
});

/** Runs in the page: controls that are small, off the side or covered, and words that break. */
function layoutFaults() {
  const scope = [...document.querySelectorAll('main, dialog')].at(-1);
  const controls = [...scope.querySelectorAll('button:not([data-cell]), input:not([role])')];
  const unreachable = controls.filter((control) => {
    control.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    const small = height < 44 || (width < 44 && control.type !== 'text');
    return small || x < 0 || x + width > innerWidth || !control.contains(hit);
  });
  const faults = unreachable.map((it) => it.outerHTML);
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement.closest('.unseen')) continue;
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`breaks ${word}`);
    }
  }
  return scope.scrollWidth > scope.clientWidth ? [...faults, 'spills'] : faults;
}

for (const [width, height, fontSize] of [
  [320, 568, '100%'],
  [390, 844, '200%'],
]) {
  test(`at ${width} px and ${fontSize} text, every sheet fits and satisfies axe`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(AXE);
    await player.open(`#/editor/${PLAIN}`);
    await player.touch(player.cell('c3'));
    // axe cannot see through a canvas, so the nebula's brightest colour stands in for it.
    await page.evaluate((size) => {
      document.documentElement.style.fontSize = size;
      document.querySelector('canvas').style.visibility = 'hidden';
      document.body.style.background = '#351a8c';
    }, fontSize);
    const found = [];
    for (const tool of ['Zoom', 'Mirror', 'Shape', 'Boards', 'Save', 'Share']) {
      await player.press(tool);
      await expect(page.getByRole('dialog')).toHaveCount(tool === 'Zoom' ? 0 : 1);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      const faults = [...violations.map(({ id }) => id), ...(await page.evaluate(layoutFaults))];
      found.push(...faults.map((fault) => `${tool}: ${fault}`));
      await page.keyboard.press('Escape');
    }
    expect(found).toEqual([]);
  });
}
