import { landingOf } from '../../../src/cafe/games/keep-it-up/rules/flight';
import { PADDLE, STEERING } from '../../../src/cafe/games/keep-it-up/rules/tuning';
import { clamp } from '../../../src/core/geometry';
import { createRandom } from '../../../src/core/random';
import { courseAt } from '../../../src/engine/ball';
import { lateBy, NEWCOMER, PRACTISED, slip } from '../people';

export const CAN_WIN = true;

const FINGER = 1;
const MIDDLE = 180;
/** In units a second, and the share of what is left that a step closes. */
const FINGER_SPEED = 420;
const CLOSING = 0.3;
const STEPS_BETWEEN_GUESSES = 12;
/** A landing is misjudged by one more `aim` for each such stretch that the ball has still to go. */
const WAY_PER_AIM = 50;

/**
 * Drags a finger to where the ball that it saw a reaction ago will come down, and waits for the
 * serve. A newcomer foresees no bounce off a wall, and follows a rising ball about.
 */
export function createBot(seed, person = PRACTISED) {
  const random = createRandom(seed);
  const see = lateBy(person.reaction);
  const isNew = person === NEWCOMER;
  let finger = { x: MIDDLE, y: 580 };
  let error = { aim: 0, timing: 0 };
  let steps = 0;

  function guess({ phase, ball }) {
    if (phase !== 'flying') return MIDDLE;
    if (ball.velocity.y < 0) return isNew ? ball.x : (ball.x + MIDDLE) / 2;
    const way = Math.abs(PADDLE.y - ball.y) * Math.hypot(1, ball.velocity.x / ball.velocity.y);
    const landing = isNew ? courseAt(ball, PADDLE.y) : landingOf(ball);
    const off = error.aim * (1 + way / WAY_PER_AIM) + error.timing * ball.velocity.x;
    return clamp(landing + off, 0, 2 * MIDDLE);
  }

  return ({ phase, ball, paddle }, hands) => {
    if (steps === 0) hands.pointerDown(FINGER, finger, false);
    if (steps++ % STEPS_BETWEEN_GUESSES === 0)
      error = { aim: slip(random, person.aim), timing: slip(random, person.timing) };
    const sight = see({ phase, ball: { ...ball, velocity: { ...ball.velocity } } });
    if (!sight) return;
    const slide = ((guess(sight) - paddle.x) * CLOSING) / STEERING.dragGain;
    finger = { x: finger.x + clamp(slide, -FINGER_SPEED / 60, FINGER_SPEED / 60), y: finger.y };
    hands.pointerMove(FINGER, finger, false);
  };
}
