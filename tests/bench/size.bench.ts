import {
  FIRST_LOAD_BYTES,
  gzippedBytes,
  PRECACHE_BYTES,
  precachedFiles,
} from '../../.tools/size-budgets';
import version1 from '../fixtures/saved-game-v1.json' with { type: 'json' };
import { finishedGames, putRecords } from '../e2e/database';
import { test } from '../e2e/fixtures';
import { percentile, report } from './measure';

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
    medians.push(percentile(times, 0.5));
  }
  report(
    'opening a history of 50 and of 5,000',
    `${medians.join(' ms and ')} ms`,
    'within 100 ms of each other',
    medians[1] - medians[0] < 100,
  );
});
