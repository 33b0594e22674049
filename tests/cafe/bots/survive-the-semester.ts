import { EFFECTS } from '../../../src/cafe/games/survive-the-semester/rules/kinds';
import { fallingThings } from '../../../src/cafe/games/survive-the-semester/rules/state';
import { clamp } from '../../../src/core/geometry';
import { createRandom } from '../../../src/core/random';
import { lateBy, PRACTISED, slip } from '../people';

export const CAN_WIN = true;

/**
 * The hand's units a second, the share of good things that it overlooks, and whether it looks ahead:
 * allows for its own lateness, and lets a hazard pass before it runs on.
 */
const HABITS = {
  practised: { speed: 540, lapses: 0.04, looksAhead: true },
  new: { speed: 360, lapses: 0.15, looksAhead: false },
};
const CATCH_Y = 450;
const DANGER = { top: 430, bottom: 505, reach: 55 };
/** A reach this long doubles the error of its aim. */
const LONG_REACH = 60;

/** Moves the mouse under the lowest good thing, as it saw the field a moment ago. */
export function createBot(seed, person = PRACTISED) {
  const random = createRandom(seed + 1000);
  const recall = lateBy(person.reaction);
  const { speed, lapses, looksAhead } =
    HABITS[person.reaction > PRACTISED.reaction ? 'new' : 'practised'];
  const [noticed, goals] = [new Map(), new Map()];
  let mouse = 180;
  let goal = mouse;

  function notices({ id }) {
    if (!noticed.has(id)) noticed.set(id, random() > lapses);
    return noticed.get(id);
  }

  function goalFor({ id, x }) {
    const spread = person.aim * (1 + Math.abs(x - mouse) / LONG_REACH);
    if (!goals.has(id)) goals.set(id, x + slip(random, spread));
    return goals.get(id);
  }

  return (state, hands) => {
    const sights = fallingThings(state).map(({ entity, kind, x, y }) => {
      const foreseen = looksAhead ? state.world.Velocity.y[entity] * person.reaction : 0;
      return { id: state.Thing[entity], nature: EFFECTS[kind].nature, x, y: y + foreseen };
    });
    const seen = recall(sights.filter(({ y }) => y > 0)) ?? [];
    const [next] = seen
      .filter((it) => it.nature === 'good' && it.y < CATCH_Y && notices(it))
      .sort((first, second) => second.y - first.y);
    if (next) goal = goalFor(next);
    const stride = clamp(goal - mouse, -speed / 60, speed / 60);
    const isInTheWay = ({ nature, x, y }) =>
      nature === 'bad' &&
      y > DANGER.top &&
      y < DANGER.bottom &&
      (x - mouse) * stride > 0 &&
      Math.abs(x - mouse) < DANGER.reach;
    if (!looksAhead || !seen.some(isInTheWay)) mouse += stride;
    hands.pointerMove(0, { x: mouse, y: 500 }, true);
  };
}
