import {
  COLUMNS,
  columnX,
  HIT_ZONE,
} from '../../../src/cafe/games/dodge-the-droppings/rules/tuning';
import { createRandom } from '../../../src/core/random';
import { entitiesWith } from '../../../src/engine/entities';
import { lateBy, PRACTISED, slip } from '../people';
import { hit, tap } from '../play';

export const CAN_WIN = true;

/** Seconds between presses and between glances, and the height below which droppings are noticed. */
const HABITS = {
  practised: { pressGap: 0.2, glanceGap: 0.15, noticeY: 220 },
  new: { pressGap: 0.28, glanceGap: 0.25, noticeY: 280 },
};
const WORRY_SECONDS = 0.8;
/** From choosing a side to the thumb coming down on it. */
const TAP_SECONDS = 0.12;

/** Types steadily, glances up now and then, and sidesteps what it judges to be near. */
export function createBot(seed, person = PRACTISED) {
  const random = createRandom(seed + 1000);
  const recall = lateBy(person.reaction);
  const { pressGap, glanceGap, noticeY } =
    HABITS[person.reaction > PRACTISED.reaction ? 'new' : 'practised'];
  const roughly = (seconds) => seconds + slip(random, person.timing);
  let [now, nextPress, nextGlance] = [0, person.reaction, 0];
  let move = null;

  function chooseSide(seen, column) {
    const secondsTo = (height, { y, speed }) => roughly((height - y) / speed - person.reaction);
    const clearFor = (lane) => {
      if (lane < 0 || lane >= COLUMNS) return -Infinity;
      const threats = seen.filter(
        (it) => it.x === columnX(lane) && it.y > noticeY && secondsTo(HIT_ZONE.bottom, it) > 0,
      );
      return Math.min(...threats.map((it) => secondsTo(HIT_ZONE.top, it)));
    };
    const [left, here, right] = [column - 1, column, column + 1].map(clearFor);
    if (here > WORRY_SECONDS || Math.max(left, right) <= here) return 0;
    if (left === right) return column < COLUMNS / 2 ? 1 : -1;
    return left > right ? -1 : 1;
  }

  return ({ world, Dropping, column }, hands) => {
    const { Position, Velocity } = world;
    const sight = (it) => ({ x: Position.x[it], y: Position.y[it], speed: Velocity.y[it] });
    const seen = recall(entitiesWith(world, Dropping).map(sight)) ?? [];
    now += 1 / 60;
    if (now >= nextPress) {
      hit(hands, 'type');
      nextPress = now + roughly(pressGap);
    }
    if (move && now >= move.at) {
      tap(hands, { x: columnX(column) + move.side * 40 + slip(random, person.aim), y: 500 });
      move = null;
      // Moving breaks the typing thumb's rhythm.
      nextPress += pressGap / 2;
    } else if (!move && now >= nextGlance) {
      const side = chooseSide(seen, column);
      if (side) move = { side, at: now + roughly(TAP_SECONDS) };
      nextGlance = now + roughly(glanceGap);
    }
  };
}
