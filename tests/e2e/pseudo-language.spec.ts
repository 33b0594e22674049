import { expect, test } from './fixtures';
import { servePseudoLanguage, switchFromAnotherTab } from './pseudo-language';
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

test('in a language 40% longer, no screen of the smallest phone clips, overlaps or keeps English', async ({
  page,
  player,
  site,
}) => {
  test.setTimeout(300_000);
  servePseudoLanguage(site);
  await player.prefers({ quality: 'low' });
  const found = [];
  for (const [name, reach] of Object.entries(SCREENS)) {
    await reach(player);
    await switchFromAnotherTab(page, 'de');
    await expect(page.locator('.card[aria-busy=true]')).toHaveCount(0);
    const english = englishIn(await page.evaluate(allTexts)).map((text) => `"${text}" is English`);
    const faults = [...english, ...(await page.evaluate(layoutFaults))];
    found.push(...faults.map((fault) => `${name}: ${fault}`));
    await switchFromAnotherTab(page, 'en');
  }
  expect(found).toEqual([]);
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
