import { targetOf } from '../../../src/cafe/games/whack-a-mole/holes';
import { poppersOf } from '../../../src/cafe/games/whack-a-mole/poppers';
import { between, createRandom } from '../../../src/core/random';
import { tap } from '../play';

export const CAN_WIN = false;

const AIM_ERROR = 20;

/** One finger, which picks a mole that it can see, takes a while to get there, and lands roughly. */
export function createBot(seed, [quickest, slowest] = [0.28, 0.55]) {
  const random = createRandom(seed + 1000);
  const astray = (value) => value + between(random, -AIM_ERROR, AIM_ERROR);
  let plan = null;
  return (garden, hands) => {
    if (!plan) {
      const [mole] = poppersOf(garden)
        .filter(({ phase, isBomb }) => phase === 'up' && !isBomb)
        .sort((first, second) => second.age - first.age);
      if (mole) plan = { at: targetOf(mole.hole), steps: between(random, quickest, slowest) * 60 };
    } else if (--plan.steps <= 0) {
      tap(hands, { x: astray(plan.at.x), y: astray(plan.at.y) });
      plan = null;
    }
  };
}
