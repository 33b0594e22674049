import { test as base, expect } from '@playwright/test';
import { finalPosition } from '../../src/rules/game';
import { parseGameText } from '../../src/rules/game-text';
import { makePosition } from '../../src/rules/notation';
import { limitFrames } from './hand-cranked.mjs';
import { Player } from './player';
import { startSite } from './site.mjs';

export { expect };

export const positionAfter = (text) => makePosition(finalPosition(parseGameText(text)));

export const test = base.extend({
  /** Software WebGL at full rate would take most of the processor from the tests. 0 is no limit. */
  frameLimit: [12, { option: true }],

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.stop();
  },

  context: async ({ context, frameLimit }, use) => {
    if (frameLimit) await context.addInitScript(limitFrames, frameLimit);
    await use(context);
  },

  /** Every test also fails on an uncaught error, a policy breach or a request to another origin. */
  player: async ({ page, context, site }, use) => {
    const faults = [];
    context.on('weberror', (failure) => faults.push(failure.error().stack));
    context.on('console', (message) => {
      const text = message.text();
      const ours = message.type() === 'error' && !text.startsWith('Failed to load resource');
      if (ours || text.includes('GL_INVALID')) faults.push(text);
    });
    context.on('request', (request) => {
      if (request.url().startsWith('http') && !request.url().startsWith(site.url))
        faults.push(request.url());
    });
    await use(new Player(page, site.url));
    expect(faults).toEqual([]);
  },
});
