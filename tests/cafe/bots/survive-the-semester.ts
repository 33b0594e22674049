import { EFFECTS } from '../../../src/cafe/games/survive-the-semester/kinds';
import { fallingThings } from '../../../src/cafe/games/survive-the-semester/state';
import { between, createRandom } from '../../../src/core/random';

export const CAN_WIN = true;

/**
 * `delay` is in steps, `wobble` is how far it aims amiss, `speed` is its hand's in units a step,
 * and `lapses` is the share of good things that it overlooks.
 */
export const PRACTISED = { delay: 15, wobble: 30, speed: 9, lapses: 0.04 };
export const NEWCOMER = { delay: 24, wobble: 52, speed: 6, lapses: 0.15 };

/** Moves the mouse under the lowest good thing, as it saw the field a moment ago. */
export function createBot(seed, { delay, wobble, speed, lapses } = PRACTISED) {
  const random = createRandom(seed + 1000);
  const impressions = new Map();
  const plans = [];
  let mouse = 180;
  let plan = mouse;

  function impressionOf(thing) {
    if (!impressions.has(thing))
      impressions.set(thing, { seen: random() > lapses, error: between(random, -wobble, wobble) });
    return impressions.get(thing);
  }

  return (state, hands) => {
    const { world, Thing, cat } = state;
    const { Position } = world;
    const [next] = fallingThings(state)
      .filter((it) => EFFECTS[Thing[it].kind].nature === 'good' && impressionOf(Thing[it]).seen)
      .filter((it) => Position.y[it] > 0 && Position.y[it] < cat.y - 50)
      .sort((first, second) => Position.y[second] - Position.y[first]);
    if (next !== undefined) plan = Position.x[next] + impressionOf(Thing[next]).error;
    if (plans.push(plan) <= delay) return;
    mouse += Math.max(-speed, Math.min(speed, plans.shift() - mouse));
    hands.pointerMove(0, { x: mouse, y: 500 }, true);
  };
}
