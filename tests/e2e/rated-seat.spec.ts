import { expect, test } from './fixtures';

test('a custom seat takes a rating, plays at it, and is remembered', async ({ page, player }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      postMessage(question) {
        window.askedRating = question.order?.rating;
        super.postMessage(question);
      }
    };
  });
  await player.open('#/custom');
  await page.getByLabel('Player 2 is played by').selectOption('Computer: rated');
  const rating = page.getByLabel('Rating of player 2');
  await rating.fill('1400');
  await rating.blur();
  await player.press('Make player 2 stronger');
  await player.sees('Nearest: Hard (1600)');
  await player.press('Start');
  await player.play('c3');
  await expect(page.locator('[data-owner="b"]')).toHaveCount(1);
  expect(await page.evaluate(() => window.askedRating)).toBe(1450);
  await player.open('#/custom');
  await expect(rating).toHaveValue('1450');
});
