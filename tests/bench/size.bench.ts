import compression from '@polka/compression';
import {
  FIRST_LOAD_BYTES,
  gzippedBytes,
  PRECACHE_BYTES,
  precachedFiles,
} from '../../.tools/size-budgets';
import version1 from '../fixtures/saved-game-v1.json' with { type: 'json' };
import { finishedGames, putRecords } from '../e2e/database';
import { test } from '../e2e/fixtures';
import { RELEASE } from '../release';
import { againstRelease } from './baseline';
import { countDrawing, median, report } from './measure';

const SLOW_NETWORK = {
  offline: false,
  latency: 400,
  downloadThroughput: 50_000,
  uploadThroughput: 50_000,
};

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

test('bytes', async ({ page, player, site }) => {
  // The manifest and the favicon are counted even where a headless browser skips them.
  const fetched = ['manifest.webmanifest', 'icon.svg'];
  site.intercept = ({ url }) => void fetched.push(url.slice(1) || 'index.html');
  await player.open();
  await page.waitForTimeout(3000);
  const first = gzippedBytes('dist', fetched);
  const all = gzippedBytes('dist', precachedFiles('dist'));
  report(
    'fetched before the first tap',
    kilobytes(first),
    kilobytes(FIRST_LOAD_BYTES),
    first <= FIRST_LOAD_BYTES,
  );
  report('precached', kilobytes(all), kilobytes(PRECACHE_BYTES), all <= PRECACHE_BYTES);
});

/** Milliseconds from asking for the page to its first WebGL frame, with nothing cached. */
async function firstFrameAt(browser, site) {
  const context = await browser.newContext();
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await page.addInitScript(countDrawing);
  await page.goto(site.url);
  const time = await (await page.waitForFunction(() => window.drawn.firstAt)).jsonValue();
  await context.close();
  return time;
}

test('a first visit on a slow network', async ({ browser, site }) => {
  site.intercept = compression({ brotli: false, threshold: 0 });
  const [then, now] = await againstRelease(site, (shown) => firstFrameAt(browser, shown));
  const [before, after] = [then, now].map((times) => Math.round(median(times)));
  const figure = `${after} ms against ${before}, ${(after / before).toFixed(2)}×`;
  report(`first WebGL frame, against ${RELEASE}`, figure, '0.9×', after <= 0.9 * before);
});

test('a long history', async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open('#/history');
  await player.sees('Finish a game');
  const medians = [];
  for (const count of [50, 5000]) {
    await putRecords(page, finishedGames(version1, count));
    const times = [];
    for (let run = 0; run < 7; run++) {
      await player.press('Home');
      await player.sees('Your games');
      times.push(
        await page.evaluate(async () => {
          const began = performance.now();
          location.hash = '#/history';
          while (!document.querySelector('.game-row'))
            await new Promise((resolve) => setTimeout(resolve));
          return Math.round(performance.now() - began);
        }),
      );
    }
    medians.push(median(times));
  }
  report(
    'opening a history of 50 and of 5,000',
    `${medians.join(' ms and ')} ms`,
    'within 100 ms of each other',
    medians[1] - medians[0] < 100,
  );
});
