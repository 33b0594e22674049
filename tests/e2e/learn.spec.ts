import { readFileSync } from 'node:fs';
import { expect, positionAfter, test } from './fixtures';

const PUZZLES = JSON.parse(readFileSync('src/learn/puzzles/puzzles.json', 'utf8')).map((line) => {
  const [game, solution] = line.split(' | ');
  return { position: positionAfter(game), solution };
});

async function solutionOnBoard(player) {
  const position = await player.position();
  return PUZZLES.find((puzzle) => puzzle.position === position)?.solution;
}

async function playWrongMove(player) {
  await expect.poll(() => solutionOnBoard(player)).toBeDefined();
  const seat = (await player.position()).at(-1);
  const legal = `:is([data-owner=""], [data-owner="${seat}"])`;
  await player.touch(
    player.page.locator(`${legal}:not([data-cell="${await solutionOnBoard(player)}"])`).first(),
  );
}

/** Asks for both hints and follows them, until the puzzle is solved. */
async function solveWithHints(player) {
  const coach = player.page.locator('.coach');
  for (;;) {
    await expect(coach).toHaveText(/You are Mochi|Right!|Solved!/);
    if ((await coach.textContent()).includes('Solved!')) return;
    await player.press('Hint', 'Hint');
    await expect(coach).toHaveText(/^Play /);
    await player.play(/[a-e]\d/.exec(await coach.textContent())[0]);
  }
}

test.beforeEach(({ player }) => player.prefers({ speed: 'instant', motion: 'reduced' }));

test('a puzzle answers a wrong move, and its stars are kept on the map', async ({
  page,
  player,
}) => {
  await player.open();
  await player.press('Puzzles', 'First Whiskers', 'Puzzle 1,');
  await playWrongMove(player);
  await player.sees(/^No:|more slowly/);
  await player.press('Try again');
  await player.play(PUZZLES[0].solution);
  await expect(page.getByRole('img', { name: '2 stars' })).toBeVisible();
  await player.press('Next');
  await player.sees('Puzzle 2');
  await page.reload();
  await player.press('Back to the pack');
  await expect(player.button('Puzzle 1, 2 stars')).toBeVisible();
});

test('the daily is solved on two days, and its shared result gives nothing away', async ({
  page,
  player,
}) => {
  await page.addInitScript(
    () => (navigator.share = async ({ text }) => void (window.shared = text)),
  );
  for (const date of ['2027-03-01', '2027-03-02']) {
    await page.clock.setFixedTime(`${date}T12:00`);
    await player.open('#/puzzles');
    await player.press('Daily puzzle');
    await solveWithHints(player);
  }
  await player.press('Share result');
  const shared = await page.evaluate(() => window.shared);
  expect(shared).toBe(`Critical Mass daily 2027-03-02\n★☆☆ · 2-day streak\n${player.url}#/daily`);
});

test('a rush ends with its third life, and keeps the best score', async ({ page, player }) => {
  await player.open('#/rush');
  await player.press('Start');
  await player.play(await solutionOnBoard(player));
  await player.sees('1 solved');
  for (const lives of ['3 lives', '2 lives', '1 life']) {
    await expect(page.getByRole('img', { name: lives })).toBeVisible();
    await playWrongMove(player);
  }
  await player.sees('Out of lives');
  await player.sees('A new best!');
  await page.reload();
  await player.sees('Your best is 1.');
});

test('a rush ends after three minutes', async ({ page, player }) => {
  await page.clock.install();
  await player.open('#/rush');
  await player.press('Start');
  await player.sees(/2:5\d/);
  await page.clock.fastForward(180_000);
  await player.sees('Time is up');
});
