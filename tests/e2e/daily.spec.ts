import { expect, test } from './fixtures';
import { puzzlesIn, solveWithHints } from './puzzling';

const [MONDAY, TUESDAY, WEDNESDAY] = puzzlesIn('dailies');

const showsPuzzle = (player, { position }) => expect.poll(() => player.position()).toBe(position);

test.use({ timezoneId: 'Europe/Paris' });

test.beforeEach(async ({ page, player }) => {
  await player.prefers({ speed: 'instant', motion: 'reduced' });
  await page.addInitScript(
    () => (navigator.share = async ({ text }) => void (window.shared = text)),
  );
});

test('midnight turns the daily over, unless a solve is under way', async ({ page, player }) => {
  await page.clock.setFixedTime('2027-01-03T23:59+01:00');
  await player.open('#/daily');
  await player.sees('Sun, 3 Jan 2027');
  await page.clock.setFixedTime('2027-01-04T00:00+01:00');
  await player.sees('Mon, 4 Jan 2027');
  await showsPuzzle(player, MONDAY);

  await player.play(MONDAY.solution);
  await player.setHidden(true);
  await page.clock.setFixedTime('2027-01-05T00:01+01:00');
  await player.setHidden(false);
  await solveWithHints(player);
  await player.sees('Mon, 4 Jan 2027');
  await player.press('Today’s puzzle');
  await showsPuzzle(player, TUESDAY);
  await solveWithHints(player);
  await player.press('Share result');
  expect(await page.evaluate(() => window.shared)).toBe(
    `Critical Mass daily 2027-01-05\n★☆☆ · 2-day streak\n${player.url}#/daily/2027-01-05`,
  );

  await page.clock.setFixedTime('2027-01-06T09:00+01:00');
  await showsPuzzle(player, WEDNESDAY);
  await player.press('Hint');
  await page.clock.setFixedTime('2027-01-08T09:00+01:00');
  await player.sees('Fri, 8 Jan 2027');
});

test('an earlier daily remembers its hint, and earns stars but no streak', async ({
  page,
  player,
}) => {
  await page.clock.setFixedTime('2027-02-01T12:00+01:00');
  await player.open('#/daily/2027-01-04');
  await showsPuzzle(player, MONDAY);
  await player.press('Hint');
  await page.reload();
  await player.sees(/(in|at) row/);
  await solveWithHints(player);
  await player.press('Calendar');
  await expect(player.button(/ 4 January 2027, 1 star.*solved later/)).toBeVisible();

  await player.button('Month after').press('Enter');
  await player.sees('February 2027');
  await expect(player.button('Month after')).toBeFocused();
  await expect(player.button(/February 2027/)).toHaveCount(1);
  await player.button(/ 1 February 2027, unsolved/).press('Enter');
  await player.sees(/^Daily puzzle.*Unsolved$/);

  await player.open('#/daily/2027-02-02');
  await player.sees('Not out yet');
  await player.open('#/daily/2027-02-30');
  await player.sees('No puzzle has that date');
});
