import { BEFORE_CHAIN, QUICK } from '../games';
import { expect, test } from './fixtures';

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

test('two taps start twenty turns each, and the newcomer has the last move', async ({
  page,
  player,
}) => {
  await player.open();
  await player.press('Play', '1 Player');
  await player.sees('Mochi has the last move');
  await expect(player.grid).toHaveAttribute('data-status', 'next b');
  await expect(page.locator('.turn-counter')).toHaveText('Turn 1 / 20');
  await player.touch(page.locator('[data-owner=""]').first());
  await expect(page.locator('.turn-counter')).toHaveText('Turn 2 / 20');
});

test('mode select fits the smallest phone, and remembers the game, the name and the cat', async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open('#/modes');
  await expect(player.button('You are')).toBeInViewport({ ratio: 1 });
  await player.touch(page.getByRole('radio', { name: 'Chain Reaction' }));
  await player.press('You are Mochi');
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await player.press('Biscuit', 'Done');
  await page.reload();
  await player.press('2 Players');
  await player.sees('Ada’s turn');
  await expect(page.locator('[data-cell]')).toHaveCount(54);
  await expect(page.locator('.seat-name')).toHaveText(['Ada', 'Mochi']);
});

test('a hint brings letters and numbers, and outlasts a refusal', async ({ page, player }) => {
  await player.open(BEFORE_CHAIN);
  await player.settled();
  await expect(page.locator('.coordinates')).toBeHidden();
  await player.press('Hint');
  await player.sees('Hint: try');
  await expect(page.locator('.coordinates')).toHaveText('abcde12345');
  await player.play('d3');
  await expect(page.locator('.status-note')).toHaveText(/That cell is Biscuit’sHint: try/);
});

test('holding a cell is suggested until the player has done it', async ({ page, player }) => {
  await player.open(BEFORE_CHAIN);
  await player.sees('Hold a bright cell');
  await player.fingers('touchStart', await player.centreOf(player.cell('c3')));
  await player.sees('steals 3');
  await player.fingers('touchCancel');
  await page.reload();
  await player.settled();
  await expect(page.getByText('Hold a bright cell')).toBeHidden();
});

test('on the smallest phone no name moves the board, and no bubble covers a score', async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.prefers({ confirm: 'always' });
  await player.open(`#/g/${QUICK}/c3?names=Al,${'W'.repeat(40)}`);
  await player.settled();
  const board = await player.grid.boundingBox();
  await player.play('a1');
  await player.sees('Tap again');
  const bubble = await page.locator('.preview-bubble').boundingBox();
  for (const score of await page.locator('.seat-score').all())
    expect(overlap(bubble, await score.boundingBox())).toBe(false);
  await player.play('a1', 'a1');
  await player.sees('That cell is');
  expect(await player.grid.boundingBox()).toEqual(board);
});

test('five seats all have names, and all stand in the result', async ({ page, player }) => {
  await player.open('#/g/5x5-p5-t6-edge-spill/a1b1c3d4e5');
  const names = ['Mochi', 'Biscuit', 'Pudding', 'Pickle', 'Mango'];
  await player.settled();
  for (const name of names)
    expect((await page.locator('.seat').getByText(name).boundingBox()).width).toBeGreaterThan(25);
  await player.play('a1');
  await expect(player.result.getByRole('row')).toHaveText([
    'PlayerCellsSeries',
    'Mochi21',
    'Mango10',
    'Pickle10',
    'Pudding10',
    'BiscuitOut0',
  ]);
});

test('sideways, the menu, the link set-up and a crowd’s result need no scrolling', async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const hiddenHeightOf = (selector) =>
    page.locator(selector).evaluate((it) => it.scrollHeight - it.clientHeight);
  await player.open('#/g/5x5-p5-t6-edge-spill/a1b1c3d4e5');
  await player.press('Menu');
  expect(await hiddenHeightOf('dialog')).toBe(0);
  await player.press('Close');
  await player.play('a1');
  await expect.poll(() => hiddenHeightOf('.result-backdrop')).toBe(0);
  await player.press('Modes', 'Play by link');
  expect(await hiddenHeightOf('dialog')).toBe(0);
});

test('the screen is kept on in play, and not behind a sheet or a result', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return Object.assign(new EventTarget(), { release: async () => window.locks-- });
    };
  });
  const locks = () => expect.poll(() => page.evaluate(() => window.locks));
  await player.open(`#/g/${QUICK}/a1b1`);
  await locks().toBe(1);
  await player.press('Menu');
  await locks().toBe(0);
  await player.press('Close');
  await locks().toBe(1);
  await player.play('a1');
  await locks().toBe(0);
});

test.describe('on a poor connection', () => {
  test.use({ serviceWorkers: 'block' });

  test('CONTINUE needs no card for today, and no button moves when that comes', async ({
    page,
    player,
  }) => {
    await player.open(`#/g/${QUICK}/a1`);
    await player.play('c3');
    let letThrough;
    const held = new Promise((resolve) => (letThrough = resolve));
    await page.route('**/today-*.js', (route) => held.then(() => route.continue()));
    const places = () =>
      Promise.all(['Play', 'Continue', 'Settings'].map((it) => player.button(it).boundingBox()));
    await player.press('Home');
    const before = await places();
    await expect(player.button('Today')).toHaveCount(0);
    letThrough();
    await player.sees('Daily puzzle');
    await expect(player.button('Continue')).toContainText('Mochi v Biscuit');
    expect(await places()).toEqual(before);

    await page.route('**/today-*.js', (route) => route.abort());
    await page.reload();
    await player.press('Continue');
    await expect(player.cell('c3')).toHaveAttribute('data-owner', 'b');
  });
});
