import { defineConfig } from '@playwright/test';
import e2e from '../e2e/playwright.config';

// Apart from `npm test`, since it builds an old commit, which a shallow clone lacks.
export default defineConfig({
  ...e2e,
  testDir: '.',
  outputDir: '../../.cache/upgrade',
  use: { ...e2e.use, serviceWorkers: 'allow' },
  timeout: 600_000,
});
