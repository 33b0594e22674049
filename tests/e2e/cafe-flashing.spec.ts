import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { catalogues } from '../../.tools/catalogue.mjs';
import { LANGUAGE_CONSTANTS } from '../../.tools/languages.ts';
import { GAME_IDS } from '../../src/cafe/list';
import { worstFlashingShare } from './flashing';
import { startSite } from './site.mjs';

const PAGE = '<script type="module" src="harness.js"></script>';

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
    publicDir: false,
    define: { ...LANGUAGE_CONSTANTS, 'process.env.NODE_ENV': '"production"' },
    build: { outDir, lib: { entry, formats: ['es'], fileName: 'harness' } },
  });
  const site = await startSite(outDir);
  const words = readdirSync('dist/assets').find((file) => file.startsWith('words.en.cafe'));
  site.intercept = ({ url }, response) => {
    if (url.includes('/words.')) return response.end(readFileSync(`dist/assets/${words}`));
    return url === '/' && response.setHeader('Content-Type', 'text/html').end(PAGE);
  };

  const shares = [];
  for (const id of GAME_IDS) {
    await page.goto(site.url);
    await expect.poll(() => page.evaluate(() => 'cueWildestSecond' in window)).toBe(true);
    await page.evaluate((game) => window.cueWildestSecond(game), id);
    const share = await page.evaluate(worstFlashingShare, { seconds: 1.4 });
    console.log(`flashing share in ${id}: ${share.toFixed(2)}`);
    shares.push(share);
    expect.soft(share, id).toBeLessThan(0.25);
  }
  expect(Math.max(...shares), 'the measure sees the games').toBeGreaterThan(0);
  site.stop();
});
