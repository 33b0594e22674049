// Retakes the manifest's screenshots, in public/screenshots/, from the built app:
//   npm run build && node .tools/take-screenshots.mjs && npm run build
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/e2e/chromium.mjs';
import { startSite } from '../tests/e2e/site.mjs';

const GAME =
  '#/g/5x5-p2-t40-edge-spill/b3b2e1a1a5d5d1e3d2b2c1b4d2c3c1c4d3c3e1d5e1c3b5a3c1a1a5b1a4e5';
/** By the first word of a screenshot's file name. */
const SCENES = {
  intro: { route: '#/', shown: 'h1' },
  game: { route: GAME, shown: '[role=grid][aria-busy=false]' },
  cafe: { route: '#/cafe?inside', shown: 'main button' },
};
/** Narrow pictures have a phone's layout, at a phone's density. */
const PIXEL_RATIOS = { narrow: 1.5, wide: 1 };
const ENTRANCE_MILLISECONDS = 1500;
const QUALITY = 72;

async function take(browser, site, { src, sizes, form_factor: form }) {
  const { route, shown } = SCENES[basename(src).split('-')[0]];
  const scale = PIXEL_RATIOS[form];
  const [width, height] = sizes.split('x').map((pixels) => Number(pixels) / scale);
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: scale,
    hasTouch: form === 'narrow',
    serviceWorkers: 'block',
  });
  // Left to itself, the app would drop its glow to keep up with software WebGL.
  await page.addInitScript(() =>
    localStorage.setItem('critical-mass:settings', JSON.stringify({ version: 1, quality: 'high' })),
  );
  await page.goto(site.url + route);
  await page.locator(shown).first().waitFor();
  await page.waitForTimeout(ENTRANCE_MILLISECONDS);
  const devtools = await page.context().newCDPSession(page);
  const { data } = await devtools.send('Page.captureScreenshot', {
    format: 'webp',
    quality: QUALITY,
    clip: { x: 0, y: 0, width, height, scale },
  });
  await page.close();
  const file = join('public', src);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, data, 'base64');
  console.log(file);
}

const { screenshots } = JSON.parse(readFileSync('dist/manifest.webmanifest', 'utf8'));
const site = await startSite();
const browser = await chromium.launch(launchOptions());
try {
  for (const screenshot of screenshots) await take(browser, site, screenshot);
} finally {
  await browser.close();
  site.stop();
}
