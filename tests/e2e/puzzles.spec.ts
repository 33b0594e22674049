import { expect, test } from './fixtures';
import { puzzlesIn, solveWithHints } from './puzzling';

const PUZZLES = [...puzzlesIn('puzzles'), ...puzzlesIn('set-up-puzzles')];
const QUICKLY = { speed: 'instant', motion: 'reduced' };

async function indexOnBoard(player) {
  const position = await player.position();
  return PUZZLES.findIndex((puzzle) => puzzle.position === position);
}

/** Gives the index of the puzzle that it got wrong. */
async function playWrongMove(player) {
  await expect.poll(() => indexOnBoard(player)).not.toBe(-1);
  const index = await indexOnBoard(player);
  const { position, solution } = PUZZLES[index];
  const legal = `:is([data-owner=""], [data-owner="${position.at(-1)}"])`;
  const wrong = player.page.locator(`${legal}:not([data-cell="${solution}"])`).first();
  await player.touch(wrong);
  return index;
}

test.beforeEach(({ player }) => player.prefers(QUICKLY));

test('a puzzle answers a wrong move, and its stars survive reloads', async ({ page, player }) => {
  await player.open();
  await player.press('Puzzles', 'First Whiskers', 'Puzzle 1,');
  await playWrongMove(player);
  await player.sees(/^No:|more slowly/);
  await player.press('Try again');
  await player.sees('You are Mochi');
  await page.reload();
  await player.play(PUZZLES[0].solution);
  await expect(page.getByRole('img', { name: '2 stars' })).toBeVisible();
  await player.press('Next');
  await player.sees('Puzzle 2');
  await page.reload();
  await player.press('Back to the pack');
  await expect(player.button('Puzzle 1, 2 stars')).toBeVisible();
});

test('practice keeps to its idea, and counts what is solved', async ({ page, player }) => {
  await player.open('#/puzzles');
  await player.press('Practise an idea', 'Loading up');
  await solveWithHints(player);
  await expect(page.locator('.coach')).toContainText('Loading up');
  await player.press('Next');
  await player.sees('You are Mochi');
  await player.press('Hint');
  await player.sees('Topple nothing yet');
  await player.press('Back to the ideas');
  await expect(player.button('Loading up')).toContainText(/ 1 of \d+ solved/);
});

test('a puzzle on hexagons is solved as the player’s own cat, and then explored', async ({
  page,
  player,
}) => {
  const { position, solution } = PUZZLES[400];
  const coach = page.locator('.coach');
  await player.prefers({ ...QUICKLY, cat: 'mango' });
  await player.open('#/puzzle/401');
  await expect(coach).toContainText('You are Mango');
  await expect(player.button('Explore')).toBeDisabled();
  await solveWithHints(player);

  // The second tap of a double tap falls between two of the explorer's buttons.
  const explore = await player.centreOf(player.button('Explore'));
  await player.stopTapClock();
  await player.tapAfter(0, explore);
  await player.sees('you play both sides');
  await player.tapAfter(300, explore);
  await expect(coach).toHaveText(`Mango to move wins in 2, and only ${solution} does it.`);
  await player.tapAfter(2000, await player.centreOf(player.cell(solution)));
  await expect(coach).toContainText('to move is lost: Mango wins in 1.');
  await page.keyboard.press('h');
  await expect(coach).toContainText('Mango to move wins in 1');
  await page.keyboard.press('u');
  await expect(coach).toContainText('to move is lost');
  await player.button('Restart').press('Enter');
  await expect.poll(() => player.position()).toBe(position);
  await player.button('Done').press('Enter');
  await player.sees('You are Mango');
  await expect(page.locator('main :focus, main:focus')).toHaveCount(1);
});

test('a rush ends with its third life, offers the ones missed, and keeps the best score', async ({
  page,
  player,
}) => {
  await player.open('#/rush');
  await player.press('Start');
  await player.play(PUZZLES[await indexOnBoard(player)].solution);
  await player.sees('1 solved');
  const missed = [];
  for (const lives of ['3 lives', '2 lives', '1 life']) {
    await expect(page.getByRole('img', { name: lives })).toBeVisible();
    missed.push(await playWrongMove(player));
  }
  await player.sees('Out of lives');
  await player.sees('A new best!');
  await expect(player.button('Puzzle ')).toContainText(missed.map((it) => `Puzzle ${it + 1}☆`));

  await player.press(`Puzzle ${missed[0] + 1},`);
  await player.play(PUZZLES[missed[0]].solution);
  await player.sees('Solved!');
  await page.goBack();
  await expect(player.button(`Puzzle ${missed[0] + 1}, 3 stars`)).toBeVisible();
  await player.press(`Puzzle ${missed[1] + 1},`);
  await player.settled();
  await page.reload();
  await player.press('Explore');
  await player.sees(`only ${PUZZLES[missed[1]].solution} does it`);
  await player.press('Puzzle rush');
  await player.sees('Your best is 1.');
  await player.press('Star map');
  await player.sees('Best: 1');
});

test('a rush ends after three minutes', async ({ page, player }) => {
  await page.clock.install();
  await player.open('#/rush');
  await player.press('Start');
  await player.sees(/2:5\d/);
  await page.clock.fastForward(180_000);
  await player.sees('Time is up');
  await expect(player.button(/^Puzzle \d+, unsolved/)).toHaveCount(1);
});
