import version1 from '../fixtures/saved-game-v1.json' with { type: 'json' };
import { BEFORE_CHAIN, QUICK } from '../games';
import { finishedGames, putRecords, readRecords } from './database';
import { expect, positionAfter, test } from './fixtures';
import { Player } from './player';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const BROKEN_STORAGE = {
  denied() {
    const get = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  },
  full() {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  },
};

for (const [how, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${how}, play goes on and says that it cannot save`, async ({
    page,
    player,
  }) => {
    await page.addInitScript(`({ ${breakStorage} }).${how}()`);
    await player.open();
    await player.press('Play', '2 Players');
    await player.sees('cannot save');
    await player.play('c3', 'a1');
    await player.press('Home', 'Continue');
    expect(await player.position()).toBe(positionAfter(`${QUICK} c3 a1`));
  });
}

test('a damaged record is set aside, a newer one is left alone, and the others load', async ({
  page,
  player,
}) => {
  const good = { ...version1, clock: 0, list: 'playing' };
  const damaged = { ...good, id: 'damaged', moves: 'a1 a1', updatedAt: good.updatedAt + 2 };
  const newer = {
    id: 'newer',
    version: 99,
    list: 'playing',
    updatedAt: good.updatedAt + 1,
    wonder: true,
  };
  await player.open();
  await expect(player.button('Play')).toBeVisible();
  await putRecords(page, [good, damaged, newer]);
  await page.reload();
  await player.sees('A damaged save was set aside');
  await player.press('Continue');
  expect(await player.position()).toBe(positionAfter(`${QUICK} ${good.moves}`));

  await player.open(`#/g/${QUICK}/e1?id=newer`);
  await player.sees('Biscuit’s turn');
  expect(await readRecords(page, 'damaged')).toEqual([{ id: 'damaged', record: damaged }]);
  expect(await readRecords(page, 'games')).toContainEqual(newer);
});

test('settings from a newer version are not overwritten', async ({ page, player }) => {
  await player.prefers({ version: 2 });
  await player.open();
  await player.sees('comes from a newer version');
  await player.press('Mute');
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  expect(await page.evaluate(() => localStorage.getItem('critical-mass:settings'))).toBe(
    '{"version":2}',
  );
});

const MOMENTS = {
  'before the database has the move': () =>
    (IDBDatabase.prototype.transaction = () => ({
      objectStore: () => ({ get: () => new Promise(() => {}) }),
    })),
  'in the middle of the write': () => {
    const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    IDBObjectStore.prototype.put = function (...record) {
      const request = put.value.apply(this, record);
      this.transaction.abort();
      return request;
    };
  },
  'while the chain plays': () => {},
};

for (const [moment, stall] of Object.entries(MOMENTS)) {
  test(`a page killed ${moment} loses nothing`, async ({ page, context, player, site }) => {
    await player.open(BEFORE_CHAIN);
    await player.settled();
    await page.evaluate(`void (${stall})()`);
    await player.touch(player.cell('c3'));
    await expect(player.button('Undo')).toBeVisible();
    const devtools = await context.newCDPSession(page);
    devtools.send('Page.crash').catch(() => {});
    await page.waitForEvent('crash');

    const later = new Player(await context.newPage(), site.url);
    await later.open();
    await later.press('Continue');
    expect(await later.position()).toBe(positionAfter(`${BEFORE_CHAIN}c3`));
  });
}

test('two tabs on one game erase none of each other’s moves', async ({
  page,
  context,
  player,
  site,
}) => {
  await player.open(`#/g/${QUICK}/c3`);
  await player.settled();
  const other = new Player(await context.newPage(), site.url);
  await other.page.goto(page.url());
  await other.play('a1', 'e1');
  await player.play('e5');
  await player.sees('both versions are kept');

  for (const [tab, moves] of [
    [player, 'c3 e5'],
    [other, 'c3 a1 e1'],
  ]) {
    await tab.page.reload();
    expect(await tab.position()).toBe(positionAfter(`${QUICK} ${moves}`));
  }
  await player.press('Home', 'Your games');
  await expect(page.getByRole('listitem')).toHaveCount(2);
});

test('a history of 5,000 games holds few rows at a time, and scrolls to its end', async ({
  page,
  player,
}) => {
  await player.open();
  await expect(player.button('Play')).toBeVisible();
  await putRecords(page, finishedGames(version1, 5000));
  await player.press('Your games');
  await player.sees('Player 4999 v');
  await page.getByRole('main').evaluate((main) => main.scrollTo(0, main.scrollHeight));
  await expect(page.getByText('Player 0 v')).toBeInViewport();
  expect(await page.getByRole('listitem').count()).toBeLessThan(40);
});
