import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';

const AFTERGLOW_SECONDS = 0.45;

test('the afterglow fades at the same pace on any screen, and leaves no ghost', async ({
  page,
}) => {
  const entry = fileURLToPath(new URL('render/afterglow-harness.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'harness' } },
  });
  await page.addScriptTag({ content: output[0].code });

  for (const rate of [30, 60, 120]) {
    for (const [from, to] of [
      [255, 0],
      [0, 200],
    ]) {
      const script = { from, to, rate, afterglow: AFTERGLOW_SECONDS };
      const greys = await page.evaluate((given) => window.harness.expose(given), script);
      const left = (greys[Math.round(AFTERGLOW_SECONDS * rate) - 1] - to) / (from - to);
      expect(left, `${rate} Hz`).toBeCloseTo(1 / Math.E, 1);
      expect(greys.at(-1), `${rate} Hz`).toBe(to);
    }
  }
});
