import { expect } from './fixtures';
import { test } from './live-fixtures';
import { pseudoWordsAt, servePseudoLanguage, switchFromAnotherTab } from './pseudo-language';
import { SCREENS } from './screens';
import { allTexts, layoutFaults } from './text-faults';

test.use({
  viewport: { width: 320, height: 568 },
  contextOptions: { reducedMotion: 'reduce' },
  frameLimit: 4,
});

/** What the browser itself words in German: dates, and the last joint of a list. */
function browsersWords() {
  const days = Array.from({ length: 365 }, (_, day) => new Date(2024, 0, day));
  const dates = ['long', 'short'].flatMap((length) =>
    days.map((day) =>
      day.toLocaleDateString('de', { weekday: length, day: 'numeric', month: length }),
    ),
  );
  return new Set([...dates.join(' ').match(/\p{L}+/gu), 'und']);
}

const NOT_ENGLISH = browsersWords();

/** The pseudo-language has no plain vowel. Cell names and single keys have one letter. */
function englishIn(texts) {
  const isEnglish = (word) => /[aeiou]/i.test(word) && !NOT_ENGLISH.has(word);
  return [...new Set(texts.filter((text) => text.match(/\p{L}{2,}/gu)?.some(isEnglish)))];
}

/** Takes each step in English, and looks at where it leads in the pseudo-language. */
async function faultsAlong(player, steps) {
  const { page } = player;
  const found = [];
  for (const [name, reach] of Object.entries(steps)) {
    await reach(player);
    await switchFromAnotherTab(page, 'de');
    await expect(page.locator('.card[aria-busy=true]')).toHaveCount(0);
    const english = englishIn(await page.evaluate(allTexts)).map((text) => `"${text}" is English`);
    const faults = [...english, ...(await page.evaluate(layoutFaults))];
    found.push(...faults.map((fault) => `${name}: ${fault}`));
    await switchFromAnotherTab(page, 'en');
  }
  return found;
}

test('in a language 40% longer, no screen of the smallest phone clips, overlaps or keeps English', async ({
  player,
  site,
}) => {
  test.setTimeout(300_000);
  servePseudoLanguage(site);
  await player.prefers({ quality: 'low' });
  expect(await faultsAlong(player, SCREENS)).toEqual([]);
});

test('nor does the editor, or a live room', async ({ newPhone }) => {
  const [host, guest] = [await newPhone(), await newPhone()];
  await host.page.route('**/words.de.*', (route) =>
    route.fulfill({ body: pseudoWordsAt(new URL(route.request().url()).pathname) }),
  );
  const panel =
    (...names) =>
    async () => {
      await host.press(...names);
      await expect(host.result).toBeVisible();
    };
  const steps = {
    editor: async () => {
      await host.open('#/editor/5x5-p2-t0-edge-keep');
      await host.sees('Mirror');
    },
    shape: panel('Shape'),
    mirror: panel('Close', 'Mirror'),
    boards: panel('Close', 'Boards'),
    share: panel('Close', 'Share'),
    'live play': async () => {
      await host.open('#/live');
      await host.sees('A new room');
    },
    lobby: async () => {
      await host.press('Create');
      await host.sees('Empty seat');
    },
    'live game': async () => {
      await guest.page.goto(host.page.url());
      await guest.press('Join');
      await guest.sees('You are in');
      await host.press('Start');
      await host.play('c3');
    },
    faces: panel('Faces'),
    'live menu': panel('Close', 'Menu'),
    seats: panel('Seats'),
  };
  expect(await faultsAlong(host, steps)).toEqual([]);
});

test('text that is cut off, outgrows a button or lies on other text is found', async ({ page }) => {
  await page.setContent(`
    <p style="width: 20px; overflow: hidden">Clipped</p>
    <button style="width: 20px">Spilling</button>
    <p>Under</p><p style="margin-top: -2.1em">Over</p>
    <p style="height: 5px; overflow: auto">Scrolled</p>`);
  expect(await page.evaluate(layoutFaults)).toEqual([
    '"Clipped" is cut off',
    '"Spilling" outgrows its box',
    '"Under" lies on "Over"',
  ]);
});
