import { defineConfig } from '@playwright/test';
import { launchOptions } from './chromium.mjs';

export default defineConfig({
  outputDir: '../../.cache/e2e',
  reporter: 'list',
  fullyParallel: true,
  workers: 2,
  // WebGL runs in software here, so no wait may assume a frame rate.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 390, height: 844 },
    // A quarter of the pixels, for tests that do not look closely at them.
    deviceScaleFactor: 0.5,
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'block',
    // With no real GPU, the plain compositor is the quicker by a fifth.
    launchOptions: launchOptions(['--disable-gpu-compositing']),
  },
});
