import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { catalogues } from '../../.tools/catalogue.mjs';
import { GAME_IDS } from '../../src/cafe/list';
import { worstFlashingShare } from './flashing';
import { startSite } from './site.mjs';

test.use({ viewport: { width: 360, height: 600 }, deviceScaleFactor: 1, isMobile: false });

test('the wildest second of every café game stays under the flashing threshold', async ({
  page,
}, testInfo) => {
  test.slow();
  const entry = fileURLToPath(new URL('render/cafe-harness.ts', import.meta.url));
  const outDir = testInfo.outputPath('harness');
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [catalogues()],
    build: { outDir, lib: { entry, formats: ['es'], fileName: 'harness' } },
  });
  const site = await startSite(outDir);
  site.intercept = (request, response) =>
    request.url === '/' &&
    response
      .setHeader('Content-Type', 'text/html')
      .end('<script type="module" src="harness.js"></script>');

  const shares = [];
  for (const id of GAME_IDS) {
    await page.goto(site.url);
    await page.waitForFunction(() => window.cueWildestSecond);
    await page.evaluate((game) => window.cueWildestSecond(game), id);
    const share = await page.evaluate(worstFlashingShare, { seconds: 1.4 });
    console.log(`flashing share in ${id}: ${share.toFixed(2)}`);
    shares.push(share);
    expect.soft(share, id).toBeLessThan(0.25);
  }
  expect(Math.max(...shares), 'the measure sees the games').toBeGreaterThan(0);
  site.stop();
});
