import { defineConfig } from '@playwright/test';
import { launchOptions } from '../e2e/chromium.mjs';
import e2e from '../e2e/playwright.config';

// Benchmarks print their figures and pass either way, since a machine's speed is no fault.
export default defineConfig({
  ...e2e,
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: '../../.cache/bench',
  reporter: 'dot',
  workers: 1,
  use: { ...e2e.use, deviceScaleFactor: 1, frameLimit: 0, launchOptions: launchOptions() },
  timeout: 600_000,
});
