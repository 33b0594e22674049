import whackAMole from '../../src/cafe/games/whack-a-mole/game';
import { poppersOf, targetOf } from '../../src/cafe/games/whack-a-mole/rules/garden';
import { advance } from '../../src/cafe/host/advance';
import { optionsFor } from '../../src/cafe/host/options';
import { GAME_IDS } from '../../src/cafe/list';
import { NO_INPUT } from '../../src/core/arcade-input';
import { setTypesetter } from '../../src/engine/typesetter';
import { expect, test } from './fixtures';
import { crankFramesByHand } from './hand-cranked.mjs';

const SEED = 7;
const PRESSED = ['whack-a-mole', 'the-martian', 'webster'];
const run = (page, seconds) =>
  page.evaluate((frames) => Array.from({ length: frames }, () => window.crank(0.25)), seconds * 4);

/** Begins the same run every time. */
async function begin(player, id) {
  await player.open(`#/cafe/${id}`);
  await player.page.reload();
  await player.press('Start');
  await run(player.page, 2);
  return player.centreOf(player.page.getByRole('application'));
}

/** The brightness of each place in the field, on a grid of 90 by 150. */
function photograph(page) {
  return page.evaluate(() => {
    window.crank(0);
    const { x, y, width, height } = document.querySelector('.play-field').getBoundingClientRect();
    const copy = new OffscreenCanvas(90, 150).getContext('2d');
    copy.scale(90 / width, 150 / height);
    copy.drawImage(document.querySelector('canvas'), -x, -y, innerWidth, innerHeight);
    const { data } = copy.getImageData(0, 0, 90, 150);
    return Array.from({ length: 90 * 150 }, (_, at) =>
      Math.max(...data.subarray(at * 4, at * 4 + 3)),
    );
  });
}

/** The middle of what is bright in one picture alone, in field units. Not a number if nothing is. */
function onlyIn(picture, other) {
  const places = picture.flatMap((light, at) => (light - other[at] > 70 ? [at] : []));
  const median = (values) => values.sort((a, b) => a - b)[values.length >> 1] * 4;
  return {
    x: median(places.map((at) => at % 90)),
    y: median(places.map((at) => Math.floor(at / 90))),
  };
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(crankFramesByHand);
  await page.addInitScript((seed) => {
    localStorage.removeItem('critical-mass:runs');
    crypto.getRandomValues = (numbers) => numbers.fill(seed);
  }, SEED);
});

for (const id of GAME_IDS.filter((it) => !PRESSED.includes(it))) {
  test(`in ${id}, a touch to one side takes the player to that side`, async ({ page, player }) => {
    const pictures = [];
    for (const way of [-1, 1]) {
      const { x, y } = await begin(player, id);
      // The maze's hunter must first count.
      await run(page, id === 'night-maze' ? 3.5 : 0.25);
      await player.fingers('touchStart', { x: x + way * 60, y: y + 100 });
      await player.fingers('touchMove', { x: x + way * 130, y: y + 100 });
      await run(page, 0.75);
      await player.fingers('touchEnd');
      pictures.push(await photograph(page));
    }
    const [left, right] = pictures;
    expect(onlyIn(right, left).x - onlyIn(left, right).x).toBeGreaterThan(20);
  });
}

test('in the-martian, a held finger lifts the rover', async ({ page, player }) => {
  const pictures = [];
  for (const held of [false, true]) {
    const centre = await begin(player, 'the-martian');
    if (held) await player.fingers('touchStart', centre);
    await run(page, 0.25);
    pictures.push(await photograph(page));
  }
  const [driving, leaping] = pictures;
  expect(onlyIn(driving, leaping).y - onlyIn(leaping, driving).y).toBeGreaterThan(20);
});

test('in webster, a finger that holds and lets go swings further than none', async ({
  page,
  player,
}) => {
  const distances = [];
  for (const swings of [false, true]) {
    const centre = await begin(player, 'webster');
    for (let swing = 0; swing < 3; swing++) {
      if (swings) await player.fingers('touchStart', centre);
      await run(page, 1);
      if (swings) await player.fingers('touchEnd');
      await run(page, 0.25);
    }
    distances.push(parseInt(await page.locator('.gauges dd').first().textContent(), 10));
  }
  expect(distances[1]).toBeGreaterThan(distances[0] + 5);
});

/** Where a mole stands after `seconds` of the same run, played with no touch. */
function moleAfter(seconds) {
  setTypesetter({ say: ({ id }) => id, measure: () => 0 });
  const garden = whackAMole.create(SEED, optionsFor(whackAMole));
  for (let step = 0; step < seconds * 60; step++) advance(whackAMole, garden, NO_INPUT);
  const mole = poppersOf(garden).find(({ phase, isBomb }) => phase === 'up' && !isBomb);
  return mole && targetOf(mole.hole);
}

test('in whack-a-mole, a tap scores on a mole and not beside it', async ({ page, player }) => {
  const seconds = [1, 1.5, 2, 2.5, 3].find(moleAfter);
  const { x, y } = moleAfter(seconds);
  await begin(player, 'whack-a-mole');
  await run(page, seconds - 0.25);
  const field = await page.getByRole('application').boundingBox();
  const scale = field.width / 360;
  for (const [aside, score] of [
    [x < 180 ? 70 : -70, '0'],
    [0, '1'],
  ]) {
    await page.touchscreen.tap(field.x + (x + aside) * scale, field.y + y * scale);
    await page.evaluate(() => window.crank(0.12));
    await expect(page.locator('.gauges dd').first()).toHaveText(score);
  }
});
