import { readFileSync } from 'node:fs';
import { QUICK } from '../games';
import { expect, positionAfter, test } from './fixtures';

const DAY = 86_400_000;
const shows = (player, moves) =>
  expect.poll(() => player.position()).toBe(positionAfter(`${QUICK} ${moves}`));

test.beforeEach(({ player }) => player.prefers({ speed: 'instant', motion: 'reduced' }));

test('a blunder is shown, tried again and played on from, and the review is kept', async ({
  page,
  player,
}) => {
  await player.open(`#/g/${QUICK}/a1b1a1`);
  await player.press('Review');
  await player.sees('The turning point was move 2, Biscuit’s b1.');
  await page.reload();
  await expect(page.getByText(/\d+% accuracy/)).toHaveCount(2);
  expect(page.workers()).toEqual([]);

  await player.press('Next slip');
  await player.sees(/Move 2, Biscuit’s b1: a blunder.*lets Mochi topple a1 and wipe Biscuit out/);
  const [, better] = /Better: (\w+)/.exec(await page.locator('.coach').textContent());
  await player.press('Heat map');
  await expect(page.getByRole('button', { name: /worth \d+%/ })).toHaveCount(24);

  await player.press('Show me');
  await player.sees('Move 3: Mochi plays a1 and takes 1 cell');
  await shows(player, 'a1 b1 a1');
  await expect(page.getByRole('button', { name: /^(a1|b1).*named in/ })).toHaveCount(2);
  await page.keyboard.press('ArrowLeft');
  await shows(player, 'a1 b1');
  await player.press('Back');
  await shows(player, 'a1');

  await player.press('Try again');
  await expect(player.button('Heat map')).toHaveAttribute('aria-pressed', 'false');
  await player.play('a2');
  await player.sees(/a2 leaves 0%.*Have another go/);
  await shows(player, 'a1');
  await player.play(better);
  await player.sees(`Yes! ${better} keeps`);
  await player.press('More', 'Play from here');
  await expect(page.getByRole('radio', { name: 'Biscuit', exact: true })).toBeChecked();
  await player.press('Start');
  await expect(page).toHaveURL(/#\/play\//);
  await expect(player.cell(better)).toHaveAttribute('data-owner', 'b');
});

test('the position that is shared from a line is the one on show', async ({ page, player }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  await player.open(`#/g/${QUICK}/a1b1a1`);
  await player.press('Review');
  await player.sees('The turning point was');
  await player.press('Next slip', 'Show me');
  await player.sees('Move 3: Mochi plays a1');
  await page.keyboard.press('ArrowLeft');
  await shows(player, 'a1 b1');
  await player.press('More', 'Share position');
  expect(await page.evaluate(() => window.shared)).toMatch(/\/a1b1(\?|$)/);
});

test('an analysis can be stopped, which ends its worker, and taken up again', async ({
  page,
  player,
}) => {
  await player.open('#/g/12x12-p2-t0-edge-keep/' + 'abcdefghijkl'.replace(/./g, '$&3$&9'));
  await player.press('Menu', 'Review');
  await expect(page.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await player.press('Stop');
  await expect.poll(() => page.workers().length).toBe(0);
  await player.press('Analyse');
  await player.sees('accuracy');
});

test('a crowd’s review says what a cat could have done, and lists moves on a wide screen', async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 1000, height: 620 });
  await player.open('#/g/4x4-p3-t4-edge-keep/a1b1d4a1');
  await player.press('Review', 'Key moments');
  await player.press('Biscuit went out on move 4, to Mochi’s a1. There was better on move 2');
  await player.sees(/Move 4: Mochi plays/);
  await expect(page.locator('[data-owner="b"]').first()).toBeAttached();
  await player.press('Move 3, Pudding’s d4');
  await expect(page.getByRole('slider', { name: /Cells held/ })).toHaveValue('2');
  await expect.poll(() => player.position()).toBe(positionAfter('4x4-p3-t4-edge-keep a1 b1'));
});

test('a mistake made here comes back as a drill, and only the first try counts', async ({
  page,
  player,
}) => {
  await player.open('#/modes');
  await player.press('2 Players');
  await player.play('a1', 'b1', 'a1');
  await player.press('Review');
  await player.sees('accuracy');
  await player.press('Practise');
  await player.sees('Move 2: find a better move for Mochi than b1.');
  await player.play('a2');
  await player.sees('Have another go');
  await player.play('e5');
  await player.sees(/Yes!.*It comes back tomorrow/);
  await player.sees('0 of 4');
  await page.reload();
  await player.sees('The next drill comes back tomorrow');

  await page.clock.setSystemTime(Date.now() + 2 * DAY);
  await player.press('Your games', 'Drills · 1 due');
  await player.cell('e5').press('Enter');
  await player.sees('1 of 4');
  await player.press('Next');
  await player.sees('1 to learn');
});

test('a damaged drill can be removed, and the answer to another is played out', async ({
  page,
  player,
}) => {
  const [drill] = JSON.parse(readFileSync('tests/fixtures/drills-v1.json', 'utf8')).drills;
  const drills = [
    { ...drill, game: 'nonsense', due: 0 },
    { ...drill, due: 1 },
  ];
  await page.addInitScript(
    (text) => localStorage.setItem('critical-mass:drills', text),
    JSON.stringify({ version: 1, drills }),
  );
  await player.open('#/drills');
  await player.press('Remove it', 'Skip');
  await player.sees('1 drill that you skipped is still due');
  await player.press('Try again', 'Show answer');
  await shows(player, 'a1 e1');
  await player.sees('It comes back tomorrow');
});

test('the review fits a small phone, upright and sideways', async ({ page, player }) => {
  await player.open(`#/g/${QUICK}/a1b1a1`);
  await player.press('Review');
  await player.sees('The turning point was');
  for (const [width, height] of [
    [320, 568],
    [740, 360],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    const hidden = () => page.locator('main').evaluate((it) => it.scrollHeight - it.clientHeight);
    await expect.poll(hidden, `${width}×${height}`).toBe(0);
  }
});
