import { LONG_CHAIN, LONG_SMALL_CHAIN } from '../games';
import { expect, test } from './fixtures';
import { worstFlashingShare } from './flashing';
import { crankFramesByHand } from './hand-cranked.mjs';

test.use({ deviceScaleFactor: 1 });

// Sensei is the brightest cat, and Mango the reddest.
// Low quality has no afterglow to soften a chain.
for (const [chain, speed, cat, seconds, quality] of [
  [LONG_CHAIN, 'fast', 'mango', 3.5, 'high'],
  [LONG_SMALL_CHAIN, 'normal', 'sensei', 4, 'high'],
  [LONG_CHAIN, 'fast', 'mango', 3.5, 'low'],
  [LONG_CHAIN, 'normal', 'sensei', 6, 'low'],
  [LONG_SMALL_CHAIN, 'fast', 'mango', 2.5, 'low'],
  [LONG_SMALL_CHAIN, 'fast', 'sensei', 2.5, 'low'],
  [LONG_SMALL_CHAIN, 'normal', 'sensei', 4, 'low'],
]) {
  test(`${chain.waves} waves of ${cat}’s at ${speed} speed and ${quality} quality stay under the flashing threshold`, async ({
    page,
    player,
  }) => {
    await page.addInitScript(crankFramesByHand);
    await player.prefers({ speed, quality, confirm: 'never' });
    const mover = chain.result.at(-1).charCodeAt(0) - 'a'.charCodeAt(0);
    await player.open(`${chain.link}?cats=${','.repeat(mover)}${cat}`);
    await player.settled();
    await page.evaluate(() => [0.5, 0.5].forEach(window.crank));
    await player.touch(player.cell(chain.move));
    const share = await page.evaluate(worstFlashingShare, { seconds });
    console.log(`flashing share at ${speed} speed and ${quality} quality: ${share.toFixed(2)}`);
    expect(share).toBeLessThan(0.25);
    await player.settled();
    // The measure itself does see a strobe.
    expect(await page.evaluate(worstFlashingShare, { seconds: 0.8, strobe: true })).toBeGreaterThan(
      0.9,
    );
  });
}
