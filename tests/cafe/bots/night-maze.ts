import { NEAR } from '../../../src/cafe/game';
import { createPlanner } from '../../../src/cafe/games/night-maze/rules/computer';
import { sensesOf } from '../../../src/cafe/games/night-maze/rules/sight';
import { between, createRandom } from '../../../src/core/random';

export const CAN_WIN = true;

const FINGER = 1;
const REST = { x: 180, y: 540 };
const SLIDE = 30;
const WOBBLE = 6;

/** Finds its way by its own torch, with a thumb that is `lag` seconds late and never quite straight. */
export function createBot(seed, { lag = 0.2, dither = 0.25, readsSigns = true } = {}) {
  const random = createRandom(seed);
  const planner = createPlanner(
    { pace: 1, reaction: 0.25, dither, readsSigns, wariness: 2 },
    random,
  );
  const wishes = Array.from({ length: Math.round(lag * 60) }, () => ({ x: 0, y: 0 }));
  let held = null;

  return ({ play }, hands) => {
    if (!held) hands.pointerDown(FINGER, REST, false);
    wishes.push(planner(sensesOf(play, NEAR)));
    const wish = wishes.shift();
    if (held?.x === wish.x && held?.y === wish.y) return;
    held = wish;
    const slide = (tilt) => Math.sign(tilt) * SLIDE + between(random, -WOBBLE, WOBBLE) * 0.7;
    hands.pointerMove(FINGER, { x: REST.x + slide(wish.x), y: REST.y + slide(wish.y) }, false);
  };
}
