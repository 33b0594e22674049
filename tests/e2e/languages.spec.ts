import { readFileSync } from 'node:fs';
import { wordsFor } from '../../.tools/catalogue.mjs';
import { BEFORE_CHAIN, QUICK } from '../games';
import { expect, positionAfter, test } from './fixtures';
import { switchFromAnotherTab } from './pseudo-language';
import { watchLettering } from './text-faults';

test.use({ contextOptions: { reducedMotion: 'reduce' }, frameLimit: 4 });

const named = (page, id, language) =>
  page.getByRole('button', { name: wordsFor(id, language), exact: true });

const choose = (player, name) => player.touch(player.page.getByRole('radio', { name }));

/** The languages whose words the server has been asked for. */
function watchDownloads(site) {
  const asked = new Set();
  site.intercept = ({ url }) => void asked.add(/words\.([\w-]+)\./.exec(url)?.[1]);
  return () => [...asked].filter(Boolean);
}

function cachedWords(page) {
  return page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(opened.map((cache) => cache.keys()))).flat();
    return requests.flatMap(({ url }) => /words\.(.*)\.json/.exec(url)?.[1] ?? []).sort();
  });
}

const EDITION = /words-worker-(\w+)/.exec(readFileSync('dist/sw.js', 'utf8'))[1];
const partsOf = (language, edition = EDITION) =>
  ['cafe', 'screens', 'shell'].map((part) => `${language}.${part}-${edition}`);

/** Serves a next version, whose words are of another edition. */
function publishNewWords(site) {
  site.intercept = ({ url }, response) => {
    const isWorker = url === '/sw.js' || url.includes('words-worker');
    if (!isWorker && !url.includes('/words.')) return false;
    const text = readFileSync(`dist${url.replace('nextnext', EDITION)}`, 'utf8');
    return response
      .setHeader('Content-Type', isWorker ? 'text/javascript' : 'application/json')
      .end(text.replaceAll(EDITION, 'nextnext'));
  };
}

test.describe('in an Austrian browser', () => {
  test.use({ locale: 'de-AT' });

  test('the page is German before the app arrives, and English is never fetched or shown', async ({
    page,
    player,
    site,
  }) => {
    const app = new Promise((resolve) => {
      void page.route('**/assets/index-*.js', (route) => resolve(route));
    });
    const downloads = watchDownloads(site);
    await page.goto(site.url, { waitUntil: 'commit' });
    await player.sees(wordsFor('page.loading', 'de'));
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    await page.evaluate(() => {
      window.shown = '';
      const note = () => (window.shown += document.body.textContent);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    });
    await (await app).continue();
    await player.touch(named(page, 'common.settings', 'de'));
    await player.sees(wordsFor('settings.speed', 'de'));

    const shown = await page.evaluate(() => window.shown);
    expect(shown).toContain(wordsFor('intro.tagline', 'de'));
    expect(shown).not.toContain(wordsFor('intro.tagline'));
    expect(downloads()).toEqual(['de']);
    const manifest = await page.locator('[rel=manifest]').getAttribute('href');
    const { description } = JSON.parse(readFileSync(`dist/${manifest}`, 'utf8'));
    expect(description).toBe(wordsFor('page.description', 'de'));
  });

  test('if German cannot be had, the app is English and says why', async ({ player, site }) => {
    site.intercept = ({ url }, response) => url.includes('.de.') && response.writeHead(503).end();
    await player.open();
    await player.sees('Your language could not be downloaded');
    await player.press('Play');
    await player.sees('Choose a game');
  });

  test.describe('with a service worker', () => {
    test.use({ serviceWorkers: 'allow' });

    test('German alone is kept, is all there offline, and an absent language says so', async ({
      page,
      player,
      site,
    }) => {
      const downloads = watchDownloads(site);
      await player.open();
      await player.sees(wordsFor('intro.offlineReady', 'de'));
      expect(downloads()).toEqual(['de']);
      expect(await cachedWords(page)).toEqual(partsOf('de'));
      site.stop();
      await page.reload();
      await player.open('#/cafe');
      await expect(named(page, 'cafe.games', 'de')).toBeVisible();

      await player.open('#/settings');
      await choose(player, 'English');
      await expect(page.locator('.fault')).toContainText('English');
      const automatic = wordsFor('language.automatic', 'de');
      await expect(page.getByRole('radio', { name: automatic }).first()).toBeChecked();

      // As when the device's language is changed, or a backup is imported.
      await player.prefers({ language: 'en' });
      await page.reload();
      await player.sees(wordsFor('notice.noLanguage', 'de'));
      await player.sees(wordsFor('settings.speed', 'de'));
    });

    test('a chosen language takes the place of the last, and an update brings it along', async ({
      page,
      player,
      site,
    }) => {
      await player.open('#/settings');
      await expect.poll(() => cachedWords(page)).toEqual(partsOf('de'));
      await choose(player, 'العربية');
      await expect.poll(() => cachedWords(page)).toEqual(partsOf('ar'));

      publishNewWords(site);
      await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
      await player.open('#/');
      await expect(named(page, 'intro.update', 'ar')).toBeVisible();
      const next = partsOf('ar', 'nextnext');
      expect(await cachedWords(page)).toEqual([...partsOf('ar'), ...next].sort());
      site.stop();
      await Promise.all([
        page.waitForEvent('load'),
        player.touch(named(page, 'intro.update', 'ar')),
      ]);
      await expect.poll(() => cachedWords(page)).toEqual(next);
    });
  });
});

test('Settings changes the language in mid-game and for good, and the game stays', async ({
  page,
  player,
  site,
}) => {
  await player.open(`#/g/${QUICK}/c3`);
  await player.press('Menu', 'Settings');
  await player.sees('model-translated');
  site.intercept = (request) => request.url.includes('.de.') && request.socket.destroy();
  await choose(player, 'Deutsch');
  await player.sees('Deutsch is not on this device');
  site.intercept = () => false;
  await choose(player, 'Deutsch');
  await player.touch(named(page, 'common.goBack', 'de'));
  await player.play('a1');
  await page.reload();
  await expect(player.grid).toHaveAccessibleName(wordsFor('game.board', 'de'));
  expect(await player.position()).toBe(positionAfter(`${QUICK} c3 a1`));
});

test('the canvas is lettered afresh in a new language', async ({ page, player }) => {
  await page.addInitScript(watchLettering);
  await player.open('#/cafe');
  const lettering = () => page.evaluate(() => window.lettering.join());
  await expect.poll(lettering).toMatch(/[a-z]/i);
  await switchFromAnotherTab(page, 'ar');
  await expect.poll(lettering).toMatch(/\p{sc=Arabic}/u);
});

test.describe('in Arabic', () => {
  test.use({ locale: 'ar-EG' });

  const leftOf = async (locator) => (await locator.boundingBox()).x;

  test('the layout is mirrored, but not the board or the steps of a replay', async ({
    page,
    player,
  }) => {
    await player.open(BEFORE_CHAIN);
    await player.settled();
    const home = named(page, 'common.home', 'ar');
    expect(await leftOf(home)).toBeGreaterThan(await leftOf(named(page, 'common.mute', 'ar')));
    await expect(home).toHaveCSS('letter-spacing', /normal|^0px/);
    await expect(home).toHaveCSS('text-transform', 'none');
    expect(await leftOf(player.cell('a1'))).toBeLessThan(await leftOf(player.cell('e1')));
    await player.play('c3');
    expect(await player.position()).toBe(positionAfter(`${BEFORE_CHAIN}c3`));
    await expect(page.getByRole('status').filter({ hasText: '\u2068c3\u2069' })).toHaveCount(1);

    await player.open(`#/g/${QUICK}/a1b1a1`);
    await player.touch(named(page, 'result.review', 'ar'));
    const [back, on] = ['viewer.previous', 'viewer.next'].map((id) => named(page, id, 'ar'));
    expect(await leftOf(back)).toBeLessThan(await leftOf(on));
    await expect(back.locator('svg')).toHaveCSS('scale', '1');
    await expect(named(page, 'common.goBack', 'ar').locator('svg')).toHaveCSS('scale', '-1 1');
    await expect(page.getByRole('slider')).toHaveCSS('direction', 'ltr');
  });
});
