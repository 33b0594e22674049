import { wallNear } from '../../../src/cafe/games/webster/rules/course';
import { GRAVITY } from '../../../src/cafe/games/webster/rules/tuning';
import { createRandom } from '../../../src/core/random';
import { NEWCOMER, PRACTISED, slip } from '../people';

export const CAN_WIN = false;

const FINGER = 1;
const THUMB = { x: 280, y: 560 };
const CRUISING_HEIGHT = 270;
/** How far ahead a wall is heeded: as it enters the upright field, or only once it is near. */
const HEEDED_FROM = { practised: 280, newcomer: 160 };

/** The height to keep: the middle of an opening that is in sight. */
function heightWanted(state, heededFrom) {
  const { x } = state.spider;
  const wall = wallNear(state, x + 110);
  if (!wall || wall.x > x + heededFrom) return CRUISING_HEIGHT;
  return Math.min(Math.max(CRUISING_HEIGHT, wall.top + 80), wall.bottom - 80);
}

/** Shoots on the way down, and lets go once the leap looks high enough. */
function wantsWeb({ x, y, velocity, web, age, phase }, height, foresight) {
  if (phase !== 'swinging') return phase === 'perched';
  const soon = { x: x + velocity.x * foresight, y: y + velocity.y * foresight };
  if (!web) return velocity.y > -60 && soon.y > height - 60;
  const peak = soon.y - (velocity.y - 60) ** 2 / (2 * GRAVITY);
  const rising = soon.x > web.x && velocity.y < 0 && (peak < height - 35 || soon.x > web.x + 80);
  return !rising && age < 2.2;
}

/** Swings by eye. Each press and lift comes a reaction after the sight that called for it, and off time. */
export function createBot(seed, person = PRACTISED) {
  const random = createRandom(seed);
  const heededFrom = HEEDED_FROM[person === NEWCOMER ? 'newcomer' : 'practised'];
  let down = false;
  let wait = null;
  let misjudged = 0;

  return (state, hands) => {
    const { spider } = state;
    const height = heightWanted(state, heededFrom) + misjudged;
    const stale = down && spider.phase === 'perched';
    if (wait === null && (stale || wantsWeb(spider, height, person.reaction) !== down))
      wait = person.reaction + slip(random, person.timing);
    if (wait === null || (wait -= 1 / 60) > 0) return;
    wait = null;
    down = !down;
    misjudged = slip(random, person.aim);
    if (down) hands.pointerDown(FINGER, THUMB, false);
    else hands.pointerUp(FINGER);
  };
}
