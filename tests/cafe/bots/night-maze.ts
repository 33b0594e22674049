import { NEAR } from '../../../src/cafe/game';
import { createPlanner } from '../../../src/cafe/games/night-maze/rules/computer';
import { sensesOf } from '../../../src/cafe/games/night-maze/rules/sight';
import { STICK_REACH } from '../../../src/cafe/host/input-latch';
import { limited } from '../../../src/core/geometry';
import { createRandom } from '../../../src/core/random';
import { NEWCOMER, PRACTISED, slip } from '../people';
import { createThumb } from '../thumb';

export const CAN_WIN = true;

const SLIDE = 36;

/**
 * Finds its way by its own torch. Each change of mind reaches the thumb late, and never quite
 * straight. A newcomer dithers longer at junctions, and ignores the arrows.
 */
export function createBot(seed, person = PRACTISED) {
  const random = createRandom(seed);
  const habits = person === NEWCOMER ? { dither: 0.7 } : { dither: 0.25, readsSigns: true };
  const planner = createPlanner({ pace: 1, reaction: 0.25, wariness: 2, ...habits }, random);
  const moveThumb = createThumb();
  const slide = (tilt) => Math.sign(tilt) * SLIDE + slip(random, person.aim);
  const moves = [];
  let [steps, wished, aimed] = [0, { x: 0, y: 0 }, { x: 0, y: 0 }];

  return ({ play }, hands) => {
    const wish = planner(sensesOf(play, NEAR));
    if (wish.x !== wished.x || wish.y !== wished.y) {
      const due = steps + (person.reaction + slip(random, person.timing)) * 60;
      const slid = limited({ x: slide(wish.x), y: slide(wish.y) }, STICK_REACH);
      moves.push({ due, to: wish.x || wish.y ? slid : wish });
    }
    wished = wish;
    steps++;
    while (moves[0]?.due <= steps) aimed = moves.shift().to;
    moveThumb(hands, aimed);
  };
}
