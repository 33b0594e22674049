import { droppingsOf } from '../../../src/cafe/games/dodge-the-droppings/state';
import { COLUMNS, columnX } from '../../../src/cafe/games/dodge-the-droppings/tuning';
import { between, createRandom } from '../../../src/core/random';
import { hit, tap } from '../play';

export const CAN_WIN = true;

/** In steps: about five presses a second, and a quarter of a second from seeing to moving. */
const PRACTISED = { pressGap: 12, reaction: 15, glanceGap: 8, misjudgement: 6 };
const WORRY_STEPS = 55;

/** Types steadily, glances up now and then, and sidesteps a reaction time later. */
export function createBot(seed, { pressGap, reaction, glanceGap, misjudgement } = PRACTISED) {
  const random = createRandom(seed + 1000);
  const roughly = (steps) => steps * between(random, 0.75, 1.25);
  let nextPress = reaction;
  let nextGlance = 0;
  let move = null;

  function chooseSide(state) {
    const { now, column } = state;
    const falling = droppingsOf(state).filter((it) => it.releasedAt <= now);
    const misjudged = () => between(random, -misjudgement, misjudgement);
    const clearFor = (lane, from) => {
      if (lane < 0 || lane >= COLUMNS) return -Infinity;
      const threats = falling.filter((it) => it.column === lane && it.passesAt + 4 >= from);
      return Math.min(300, ...threats.map((it) => it.arrivesAt - now + misjudged()));
    };
    const here = clearFor(column, now);
    const [left, right] = [-1, 1].map((side) => clearFor(column + side, now + reaction * 0.75));
    if (here > WORRY_STEPS || Math.max(left, right) <= here) return 0;
    if (left === right) return column < COLUMNS / 2 ? 1 : -1;
    return left > right ? -1 : 1;
  }

  return (state, hands) => {
    const { now } = state;
    if (now >= nextPress) {
      hit(hands, 'type');
      nextPress = now + roughly(pressGap);
    }
    if (move && now >= move.at) {
      tap(hands, { x: columnX(state.column) + move.side * 35, y: 500 });
      move = null;
      // Moving breaks the typing thumb's rhythm.
      nextPress += pressGap / 2;
    } else if (!move && now >= nextGlance) {
      const side = chooseSide(state);
      if (side) move = { side, at: now + roughly(reaction) };
      nextGlance = now + roughly(glanceGap);
    }
  };
}
