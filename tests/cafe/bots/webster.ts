import { wallNear } from '../../../src/cafe/games/webster/rules/course';
import { GRAVITY } from '../../../src/cafe/games/webster/rules/tuning';
import { between, createRandom } from '../../../src/core/random';

export const CAN_WIN = false;

const FINGER = 1;
const THUMB = { x: 280, y: 560 };
const IN_SIGHT = 300;
const CRUISING_HEIGHT = 270;

/** The height to keep: the middle of an opening that is in sight. */
function heightWanted(state) {
  const { x } = state.spider;
  const wall = wallNear(state, x + 110);
  if (!wall || wall.x > x + IN_SIGHT) return CRUISING_HEIGHT;
  return Math.min(Math.max(CRUISING_HEIGHT, wall.top + 80), wall.bottom - 80);
}

/** Shoots on the way down, and lets go once the leap looks high enough. */
function wantsWeb(state, foresight) {
  const { x, y, velocity, web, age, phase } = state.spider;
  if (phase !== 'swinging') return phase === 'perched';
  const height = heightWanted(state);
  const soon = { x: x + velocity.x * foresight, y: y + velocity.y * foresight };
  if (!web) return velocity.y > -60 && soon.y > height - 60;
  const peak = soon.y - (velocity.y - 60) ** 2 / (2 * GRAVITY);
  const rising = soon.x > web.x && velocity.y < 0 && (peak < height - 35 || soon.x > web.x + 80);
  return !rising && age < 2.2;
}

/** Swings by eye. Each press and lift comes about `reaction` seconds late, give or take `slop`. */
export function createBot(seed, { reaction = 0.2, slop = 0.1 } = {}) {
  const random = createRandom(seed);
  let down = false;
  let wait = null;

  return (state, hands) => {
    const stale = down && state.spider.phase === 'perched';
    if (wait === null && (stale || wantsWeb(state, reaction) !== down))
      wait = reaction + between(random, -slop, slop);
    if (wait === null || (wait -= 1 / 60) > 0) return;
    wait = null;
    down = !down;
    if (down) hands.pointerDown(FINGER, THUMB, false);
    else hands.pointerUp(FINGER);
  };
}
