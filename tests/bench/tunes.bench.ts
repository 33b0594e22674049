import { readdirSync } from 'node:fs';
import { test } from '@playwright/test';
import { REGION_TUNES } from '../../src/learn/journey/tunes';
import { levelOf, onPhone, slice } from '../e2e/sound/measure';
import { bundleHarness, render } from '../e2e/sound/render';

const GAMES = 'src/cafe/games';
const FILES = readdirSync(GAMES, { recursive: true }).filter((file) => /tunes?\.ts$/.test(file));

test('the tunes of the café’s games and the Journey, for 20 s at the default volume', async ({
  page,
}) => {
  await page.addScriptTag({ content: await bundleHarness() });
  const sets = await Promise.all(
    FILES.map(async (file) => [file, await import(`../../${GAMES}/${file}`)]),
  );
  for (const [file, tunes] of [...sets, ['journey', REGION_TUNES]]) {
    for (const [name, tune] of Object.entries(tunes)) {
      const volumes = { music: 0.6, effects: 0 };
      const { samples, peak } = await render(page, { seconds: 21, tune, volumes });
      const playing = slice(samples, 1);
      const [level, phone] = [playing, onPhone(playing)].map((it) => levelOf(it).toFixed(0));
      console.log(`${file} ${name}: ${level} dB, ${phone} on a phone, peak ${peak.toFixed(2)}`);
    }
  }
});
