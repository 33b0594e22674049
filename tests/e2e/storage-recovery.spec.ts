import version1 from '../fixtures/saved-game-v1.json' with { type: 'json' };
import { QUICK } from '../games';
import {
  breakDatabase,
  finishedGames,
  holdDatabase,
  putDamaged,
  readRecords,
  startWith,
} from './database';
import { expect, positionAfter, test } from './fixtures';
import { Player } from './player';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const GAME = { ...version1, clock: 0, list: 'playing', updatedAt: Date.parse('2024-03-05T12:00Z') };
const POSITION = positionAfter(`${QUICK} ${GAME.moves}`);
const named = (name) => GAME.players.with(0, { ...GAME.players[0], name });

const READERS = {
  '': /^Continue/,
  [`#/play/${GAME.id}`]: 'Biscuit',
  '#/history': 'Turn',
  '#/history/statistics': 'Games finished',
};

for (const [route, answer] of Object.entries(READERS)) {
  test(`${route || 'the intro'} names a failure, and fills in at another try or a late answer`, async ({
    page,
    context,
    player,
    site,
  }) => {
    await startWith(player, [GAME]);
    await breakDatabase(page);
    await page.goto('about:blank');
    await player.open(route);
    await player.sees('Your saved games could not be read.');
    await expect(page.getByText(/No game is waiting|not here/)).toHaveCount(0);
    await page.evaluate('mendDatabase()');
    await player.press('Try again');
    await player.sees(answer);
    await page.close();

    const later = new Player(await context.newPage(), site.url);
    await holdDatabase(later.page);
    await later.open(route);
    await later.sees('Still waiting for your saved games.');
    await later.page.evaluate('releaseDatabase()');
    await later.sees(answer);
    await expect(later.button('Try again')).toHaveCount(0);
  });
}

test('a game can be played before the database opens, and is stored once it does', async ({
  page,
  player,
}) => {
  await startWith(player, []);
  await holdDatabase(page);
  await page.reload();
  await player.press('Play', '2 Players');
  await player.play('c3');
  await page.evaluate('releaseDatabase()');
  await expect.poll(() => readRecords(page, 'games')).toMatchObject([{ moves: 'c3' }]);
});

test('a handle that died without a word is replaced without one', async ({ page, player }) => {
  await startWith(player, [GAME]);
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...name) => (window.opening = open(...name));
  });
  await page.reload();
  await expect(player.button('Continue')).toBeVisible();
  await page.evaluate('opening.result.close()');
  await player.press('Continue');
  expect(await player.position()).toBe(POSITION);
});

test('another try gets past a handle that never answers', async ({ page, player }) => {
  await startWith(player, [GAME]);
  await page.reload();
  await player.sees('Continue');
  await page.evaluate(() => {
    const { transaction } = Object.getOwnPropertyDescriptors(IDBDatabase.prototype);
    IDBDatabase.prototype.transaction = () => {
      IDBDatabase.prototype.transaction = transaction.value;
      return { store: { index: () => ({ getAllKeys: () => new Promise(() => {}) }) } };
    };
  });
  await player.press('Your games');
  await player.sees('Still waiting for your saved games.');
  await player.press('Try again');
  await player.sees('Zoë');
});

test('a delete names its game, owns up to failing, and clears every tab’s journal', async ({
  page,
  player,
}) => {
  await startWith(player, [GAME]);
  await player.press('Your games');
  await player.sees('Zoë');
  await page.evaluate(
    (text) => {
      localStorage.setItem(`critical-mass:journal:other:${JSON.parse(text).saved.id}`, text);
      const removal = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'delete');
      IDBObjectStore.prototype.delete = function () {
        IDBObjectStore.prototype.delete = removal.value;
        throw new DOMException('refused', 'ReadOnlyError');
      };
    },
    JSON.stringify({ saved: GAME }),
  );
  await player.press('Delete Zoë');
  await expect(player.result).toContainText(/Zoë 🐈 v Biscuit.*2024/);
  await player.press(/^Delete$/);
  await player.sees('The game was not deleted');
  expect(await page.evaluate('Object.keys(localStorage).join()')).toContain('journal:other');
  await player.press(/^Delete$/);
  await player.sees('No game is waiting for you.');
  await page.reload();
  await player.sees('Finish a game and it will be kept here.');
  expect(await readRecords(page, 'games')).toEqual([]);
});

test('a game that was set aside comes back if it reads, and one dated ahead comes last', async ({
  page,
  player,
}) => {
  const nextYear = Date.now() + 365 * 86_400_000;
  await startWith(player, [{ ...GAME, id: 'ahead', players: named('Marty'), updatedAt: nextYear }]);
  await putDamaged(page, GAME);
  await putDamaged(page, { ...GAME, id: 'illegal', moves: 'a1 a1' });
  await page.reload();
  await expect(player.button('Continue')).toContainText('Zoë');
  await player.press('Your games');
  await expect(page.getByRole('listitem')).toContainText(['Zoë', 'Marty']);
  expect(await readRecords(page, 'damaged')).toMatchObject([{ id: 'illegal' }]);
});

test('Your Games is where it was left on the way back from a game', async ({ page, player }) => {
  await startWith(player, finishedGames(version1, 60));
  await player.press('Your games');
  await player.sees('Player 59 v');
  await page.getByRole('main').evaluate((main) => main.scrollTo(0, 2400));
  await player.press('Player 27 v');
  await player.settled();
  await page.goBack();
  await expect(player.button('Player 27 v')).toBeInViewport();
});

test('the date is looked up again when the app returns, but not under a solve', async ({
  page,
  player,
}) => {
  const returnOn = async (day) => {
    await player.setHidden(true);
    await page.clock.setFixedTime(`2027-03-${day}T12:00Z`);
    await player.setHidden(false);
  };
  await page.addInitScript(
    (text) => localStorage.setItem('critical-mass:puzzles', text),
    JSON.stringify({
      version: 1,
      stars: {},
      dailies: ['01', '03', '05'].map((day) => ({
        time: Date.parse(`2027-03-${day}T12:00Z`),
        zone: 0,
        stars: 3,
      })),
      bestRush: null,
    }),
  );
  await page.clock.setFixedTime('2027-03-01T12:00Z');
  await player.open('#/puzzles');
  await player.sees('★★★ · streak');
  await returnOn('02');
  await player.sees('Unsolved · streak');

  await player.press('Daily puzzle');
  await player.settled();
  await returnOn('03');
  await expect(player.button('Share result')).toBeVisible();
  await returnOn('04');
  await player.press('Hint');
  const begun = await player.position();
  await returnOn('05');
  expect(await player.position()).toBe(begun);
  await expect(player.button('Share result')).toHaveCount(0);
});
