import { QUICK } from '../games';
import { expect, positionAfter, test } from './fixtures';
import { Player } from './player';

function shareSheet() {
  navigator.share = async ({ url }) => {
    if (window.cancels) throw new DOMException('', 'AbortError');
    window.shared = url;
  };
}

async function share(player, ...buttons) {
  await player.page.evaluate(() => delete window.shared);
  await player.press(...buttons);
  return (await player.page.waitForFunction(() => window.shared)).jsonValue();
}

async function withFriend({ browser, page, site }, play) {
  const elsewhere = await browser.newContext({
    viewport: page.viewportSize(),
    deviceScaleFactor: 0.5,
    hasTouch: true,
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  });
  await elsewhere.addInitScript(shareSheet);
  await play(new Player(await elsewhere.newPage(), site.url));
  await elsewhere.close();
}

const invitation = (moves) => `#/g/${QUICK}/${moves}?names=Ada,Bo&id=k7&reply=1`;
const disabled = (button) => expect(button).toHaveAttribute('aria-disabled', 'true');

test.beforeEach(({ page }) => page.addInitScript(shareSheet));

test('a link opens on the board, says which cat you are, and offers rules but no help', async ({
  page,
  player,
}) => {
  await player.open(invitation('c3'));
  await player.sees('Bo, you are Biscuit');
  await disabled(player.button('Hint'));
  await player.press('Rules');
  await player.sees('own the most after 10 turns each');
  await player.press('Close');
  await page.goto(page.url().replace('#/play/', '#/review/'));
  await player.sees('the review waits for the end');
});

test('a move is not sent until it has gone, and no link then changes the seat', async ({
  page,
  player,
}) => {
  await player.open(invitation('c3'));
  await player.play('a1');
  await page.evaluate(() => (window.cancels = true));
  await player.press('Send', 'Home');
  await expect(player.button('Continue')).toContainText('Not sent');
  await page.evaluate(() => (window.cancels = false));
  const own = await share(player, 'Continue', 'Send');
  await disabled(player.button('Undo'));

  for (const link of [await share(player, 'Menu', 'More', 'Share game'), own]) {
    await player.open('#/history');
    await expect(page.getByRole('listitem')).toHaveText([/Waiting/]);
    await page.goto(link);
    await player.sees('Waiting for Ada');
  }
  await player.open(`${invitation('c3a1e5')}，text`);
  await player.sees('Bo’s turn');
  await player.press('Home');
  await expect(player.button('Continue')).toContainText('Your move');
});

test('a move that has left in a shared game is final, and is still to be sent', async ({
  player,
}) => {
  await player.open(invitation('c3'));
  await player.play('a1');
  await player.press('Menu', 'Replay');
  await share(player, 'More', 'Share game');
  await player.press('Go back');
  await disabled(player.button('Undo'));
  await share(player, 'Menu', 'More', 'Share game');
  await player.sees('Not sent yet');
});

test('an unsent last move can be found and sent, and a rematch keeps the series', async ({
  browser,
  page,
  site,
  player,
}) => {
  await player.open(invitation('a1b1'));
  await player.play('a1');
  await player.press('See board', 'Home', 'Your games', 'Ada v Bo Not sent');
  await player.sees('Your friend has not seen this yet');
  await share(player, 'Send');
  const rematch = await share(player, 'Play again', 'Send');
  await withFriend({ browser, page, site }, async (friend) => {
    await friend.page.goto(rematch);
    await friend.sees('Bo, you are Biscuit');
    await friend.play('c3');
    await friend.press('Menu', 'Resign');
    await friend.press(/^Resign$/);
    await expect(friend.result).toContainText('Bo resigned');
    await expect(friend.page.locator('.series')).toHaveText(/Bo 0 Ada 2/);
    await page.goto(await share(friend, 'Send'));
  });
  await expect(player.result).toContainText('Ada wins');
});

test('a draw is offered and accepted by link', async ({ browser, page, site, player }) => {
  await player.open(invitation('c3'));
  await player.play('a1');
  await player.press('Menu', 'Offer a draw');
  const offer = await share(player, 'Offer a draw', 'Send');
  await withFriend({ browser, page, site }, async (friend) => {
    await friend.page.goto(offer);
    await friend.sees('Bo offers a draw');
    await friend.press('Menu', 'Accept draw', 'Accept draw');
    await expect(friend.result).toContainText('By agreement');
    await page.goto(await share(friend, 'Send'));
  });
  await expect(player.grid).toHaveAttribute('data-status', 'draw ab');
});

test('a link that an email broke is joined when pasted, and is doubted when opened', async ({
  page,
  player,
}) => {
  await player.open(invitation('c3'));
  await player.play('a1');
  await player.open(`#/g/${QUICK}/c3`);
  await player.sees('a link that was cut short');
  await player.open('#/open');
  await page.reload();
  await page.getByRole('textbox').fill(`> ${player.url}${invitation('c3a\n> 1e5')}\n> Ada`);
  await player.press('Open');
  await player.sees('has been joined up');
  expect(await player.position()).toBe(positionAfter(`${QUICK} c3 a1 e5`));
});

test('among three, the computer takes the seat of one who resigns', async ({ player }) => {
  await player.open('#/g/5x5-p3-t0-edge-keep/a1e1a5');
  await player.press('Menu', 'Resign', /^Resign$/);
  await player.sees('Mochi resigned, and the computer plays on');
  await expect(player.grid).toHaveAttribute('data-status', 'next b');
});

test('a win that a link set up earns no badge and no statistic', async ({ page, player }) => {
  await player.open(`#/g/${QUICK}/a1b1?levels=,master`);
  await player.play('a1');
  await player.sees('Play again');
  await expect(player.result).not.toContainText('badge');
  await player.open('#/history/statistics');
  await expect(page.getByRole('definition').first()).toHaveText('0');
});

test('a set-up can switch undo and hints off', async ({ page, player }) => {
  await player.open('#/custom');
  for (const name of ['Allow undo', 'Allow hints'])
    await player.touch(page.getByRole('switch', { name }));
  await player.press('Start');
  await player.play('c3');
  for (const key of ['u', 'h']) await page.keyboard.press(key);
  for (const name of ['Undo', 'Hint']) await disabled(player.button(name));
  await expect(page.locator('[data-cell][data-grains="1"]')).toHaveCount(2);
  await expect(page.locator('.status-note')).not.toContainText(/hint/i);
});
