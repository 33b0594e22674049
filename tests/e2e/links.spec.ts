import { QUICK } from '../games';
import { expect, positionAfter, test } from './fixtures';
import { Player } from './player';

const shareSheet = () => (navigator.share = async ({ url }) => void (window.shared = url));

async function send(player) {
  await player.page.evaluate(() => delete window.shared);
  await player.press('Send');
  return (await player.page.waitForFunction(() => window.shared)).jsonValue();
}

async function paste(player, text) {
  await player.open('#/open');
  await player.page.getByRole('textbox').fill(text);
  await player.press('Open');
}

test('two people far apart play a game by link, and each keeps one entry', async ({
  page,
  browser,
  player,
  site,
}) => {
  const elsewhere = await browser.newContext({
    viewport: page.viewportSize(),
    hasTouch: true,
    serviceWorkers: 'block',
  });
  const friend = new Player(await elsewhere.newPage(), site.url);
  for (const side of [player, friend]) await side.page.addInitScript(shareSheet);

  await player.open('#/modes');
  await player.press('Play by link');
  await player.touch(page.getByRole('radio', { name: 'Quick' }).last());
  await player.press('Start');
  await player.play('a1', 'e5');
  await player.sees('Waiting for Biscuit');
  await friend.page.goto(await send(player));
  await friend.play('b1');
  await paste(player, `Your move! ${await send(friend)} 😼`);
  await player.play('a1');
  await expect(player.result).toBeVisible();
  const last = await send(player);

  await friend.setHidden(true);
  await friend.page.goto(last);
  await expect(friend.grid).toHaveAttribute('aria-busy', 'true');
  await friend.setHidden(false);
  expect(await friend.position()).toBe(positionAfter(`${QUICK} a1 b1 a1`));
  for (const side of [player, friend]) {
    await side.press('Home', 'Your games');
    await expect(side.page.getByRole('listitem')).toHaveText([/Mochi won/]);
  }
  await elsewhere.close();
});

test('an older link opens the stored game, and a diverging one becomes a second game', async ({
  page,
  player,
}) => {
  const openLink = async (moves, expected) => {
    await player.open(`#/g/${QUICK}/${moves}?id=k7`);
    await expect.poll(() => player.position()).toBe(positionAfter(`${QUICK} ${expected}`));
  };
  await openLink('c3d3', 'c3 d3');
  await openLink('c3e3', 'c3 e3');
  await player.sees('kept as another version');
  await openLink('c3', 'c3 d3');
  await openLink('c3e3a1', 'c3 e3 a1');
  await player.press('Home', 'Your games');
  await expect(page.getByRole('listitem')).toHaveText([/other version/, /^((?!other version).)*$/]);
});

test('without a share sheet, the link goes to the clipboard', async ({ page, context, player }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open(`#/g/${QUICK}/c3d3?names=Ada,Bo&id=k7`);
  await player.press('Menu', 'More', 'Share game');
  await player.sees('Copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${player.url}#/g/${QUICK}/c3d3?names=Ada,Bo&cats=mochi,biscuit&id=k7`);
});

test('the paste box names a fault and keeps the text', async ({ page, player }) => {
  await paste(player, `Our game\n${QUICK} 1. c3 c3`);
  await expect(page.getByRole('alert')).toContainText('Move 2 is on c3, which another player');
  await expect(page.getByRole('textbox')).toHaveValue(/Our game/);
});

test('a link opens and plays on while storage fails', async ({ page, player }) => {
  await page.addInitScript(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('The database is gone', 'UnknownError');
    };
  });
  await player.open(`#/g/${QUICK}/c3d3`);
  await player.play('a1');
  expect(await player.position()).toBe(positionAfter(`${QUICK} c3 d3 a1`));
});
