import vectors from '../fixtures/board-vectors.json' with { type: 'json' };
import { expect, positionAfter, test } from './fixtures';

const HEX = '5x6-p2-t0-edge-keep-hex';
const RING = '4x4-p2-t0-edge-keep-map1aooooxxooxxoooo1b';
const LARGE = '15x25-p2-t0-edge-keep';

const taken = (page) => page.locator('[data-cell]:not([data-owner=""])');

test('on every kind of board, a move is played by touch, saved, undone and redone', async ({
  page,
  player,
}) => {
  await player.prefers({ speed: 'instant', confirm: 'never' });
  for (const index of [0, 2, 4, 8, 10, 14, 22]) {
    const { rules, moves, board, status } = vectors.games[index];
    const names = moves.split(' ');
    const before = `#/g/${rules}/${names.slice(0, -1).join('')}`;
    await player.open(before);
    await expect(player.grid).toHaveAttribute('data-rules', rules);
    await player.play(names.at(-1));
    await page.reload();
    expect(await player.position()).toBe(`${board} ${status}`);
    await player.press('Undo');
    expect(await player.position()).toBe(positionAfter(before));
    await player.press('Redo');
    expect(await player.position()).toBe(`${board} ${status}`);
  }
});

test('a touch counts for the hexagon that it falls in, and one in a hole for nothing', async ({
  page,
  player,
}) => {
  await player.open(`#/g/${HEX}/`);
  const { x, y } = await player.centreOf(player.cell('b2'));
  const { width } = await player.cell('b2').boundingBox();
  await page.touchscreen.tap(x, y - width * 0.52);
  await page.touchscreen.tap(x + width * 0.44, y + width * 0.4);
  expect(await player.position()).toBe(positionAfter(`${HEX} b2 c3`));

  await player.open(`#/g/${RING}/`);
  await expect(page.getByRole('gridcell')).toHaveCount(12);
  const a2 = await player.cell('a2').boundingBox();
  await page.touchscreen.tap(a2.x + a2.width * 1.5, a2.y + a2.height / 2);
  expect(await player.position()).toBe(positionAfter(RING));
});

test('a held cell has an owner, and a refusal under own cells says why', async ({ player }) => {
  await player.open('#/g/5x5-p2-t0-edge-keep-hold-own/a1e5a1');
  await expect(player.cell('a1')).toHaveAccessibleName('a1, 0 of 2, Mochi');
  await player.play('c3');
  await player.sees('you play only your own cells');
});

test('a large board is pinched and panned with no stray move, and then takes single taps', async ({
  page,
  player,
}) => {
  await player.prefers({ confirm: 'never' });
  await player.open(`#/g/${LARGE}/`);
  const { x, y } = await player.centreOf(player.cell('h13'));
  const box = () => player.cell('h13').boundingBox();
  expect((await box()).width).toBeLessThan(36);

  await player.fingers('touchStart', { x: x - 30, y });
  await player.fingers('touchStart', { x: x - 30, y }, { x: x + 30, y });
  await player.fingers('touchMove', { x: x - 75, y }, { x: x + 75, y });
  await expect.poll(async () => (await box()).width).toBeGreaterThan(50);
  await player.fingers('touchEnd', { x: x - 75, y });
  await player.fingers('touchEnd');

  const before = await box();
  await player.fingers('touchStart', { x, y });
  await player.fingers('touchMove', { x: x + 60, y: y + 100 });
  await expect.poll(async () => Math.round((await box()).y - before.y)).toBe(100);
  await player.fingers('touchEnd');
  await expect(taken(page)).toHaveCount(0);

  const after = await box();
  await player.fingers('touchStart', { x: after.x + 20, y: after.y + 20 });
  await player.fingers('touchEnd');
  await expect(player.cell('h13')).toHaveAttribute('data-owner', 'a');
  await player.press('Undo', 'Magnify');
  await expect(taken(page)).toHaveCount(0);
  await expect.poll(async () => (await box()).width).toBeLessThan(36);
});

test('on a magnified board the keys bring their cell into view', async ({ page, player }) => {
  await player.open(`#/g/${LARGE}/`);
  await player.press('Magnify');
  await expect(player.cell('o25')).not.toBeInViewport();
  for (const key of ['ArrowDown', 'PageDown', 'End', 'Enter']) await page.keyboard.press(key);
  await expect(player.cell('o25')).toBeInViewport({ ratio: 0.99 });
  await expect(player.cell('o25')).toHaveAttribute('data-owner', 'a');
});

test('without WebGL, a shaped board is drawn plainly and played', async ({ page, player }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await player.open(`#/g/${RING}/`);
  await player.play('a1');
  expect(await player.position()).toBe(positionAfter(`${RING} a1`));
  const outlines = page.locator('.board-picture .outline');
  await expect(outlines).toHaveCount(12);
  const [drawn, button] = [
    await outlines.last().boundingBox(),
    await player.cell('d4').boundingBox(),
  ];
  expect(drawn.x + drawn.width / 2).toBeCloseTo(button.x + button.width / 2, 0);
  expect(drawn.y + drawn.height / 2).toBeCloseTo(button.y + button.height / 2, 0);
});

test('a bad board’s link names the cell at fault', async ({ player }) => {
  await player.open('#/g/4x4-p2-t0-edge-keep-mapoxoooooooooooooo/');
  await player.sees('a1 needs at least two neighbours');
});
