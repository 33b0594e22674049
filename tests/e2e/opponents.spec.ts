import { QUICK } from '../games';
import { openNearWinAgainst } from './database';
import { expect, test } from './fixtures';

test('the player picks the level and who starts, and both are remembered', async ({
  page,
  player,
}) => {
  await player.open('#/modes');
  await expect(page.getByRole('radio', { name: 'Medium' })).toBeChecked();
  await player.touch(page.getByRole('radio', { name: 'Master' }));
  await player.press('Who starts Sensei starts You move last');
  await page.reload();
  await player.press('1 Player');
  await player.sees('Sensei has the last move');
  await player.press('Home', 'Play', 'Who starts You start Sensei moves last', '1 Player');
  await player.sees('Mochi’s turn');
  await expect(page.getByRole('button', { name: /1 of \d, Sensei/ })).toHaveCount(1);
});

test('a win that came ready-made in a link earns no badge', async ({ player }) => {
  await player.open(`#/g/${QUICK}/a1b1?levels=,medium`);
  await player.play('a1');
  await expect(player.result).toContainText('Mochi wins');
  await expect(player.result).not.toContainText('badge');
});

test('a win earns the badge and suggests the next level', async ({ page, player }) => {
  await openNearWinAgainst(player, 'medium', 'biscuit');
  await player.play('a1');
  await expect(player.result).toContainText('Medium badge earned');
  await player.press('Next: Pickle');
  await player.sees('Pickle has the last move');
  await page.keyboard.press('m');
  await expect(page.getByRole('radio', { name: /beaten/ })).toHaveAccessibleName(/^Medium/);
  await expect(page.getByRole('radio', { name: 'Tricky' })).toBeChecked();
});

/** Makes the first `count` workers run `code` in place of the engine. */
function breakWorkers(site, count, code) {
  site.intercept = (request, response) =>
    request.url.includes('engine-worker') &&
    count-- > 0 &&
    response.setHeader('Content-Type', 'text/javascript').end(code);
}

for (const [how, code] of [
  ['crashes', 'onmessage = () => { throw new Error("out of memory"); };'],
  ['dies in silence', 'close();'],
]) {
  test(`a worker that ${how} is restarted`, async ({ page, player, site }) => {
    breakWorkers(site, 1, code);
    await player.open(`#/g/${QUICK}/a1b1?levels=hard`);
    await expect(player.grid).toHaveAttribute('data-status', 'won a');
    await expect(page.getByText('would not start')).toHaveCount(0);
  });
}

test('with no worker at all, the game says so and goes on', async ({ player, site }) => {
  breakWorkers(site, Infinity, 'not JavaScript');
  await player.open(`#/g/${QUICK}/?levels=master`);
  await player.sees('would not start');
  await expect(player.grid).toHaveAttribute('data-status', 'next b');
});

test('leaving while the computer thinks ends its worker, and breaks nothing', async ({
  page,
  player,
  site,
}) => {
  breakWorkers(site, 1, 'onmessage = () => {};');
  const started = page.waitForEvent('worker');
  await player.open(`#/g/${QUICK}/c3?levels=,master`);
  await player.sees('Sensei is thinking');
  const worker = await started;
  await Promise.all([worker.waitForEvent('close'), player.press('Home')]);
  expect(page.workers()).toEqual([]);
  await player.press('Continue');
  await player.sees('2 / 10');
});
