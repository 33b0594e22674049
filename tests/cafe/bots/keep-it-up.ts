import { landingOf } from '../../../src/cafe/games/keep-it-up/rules/flight';
import { STEERING } from '../../../src/cafe/games/keep-it-up/rules/tuning';
import { clamp } from '../../../src/core/geometry';
import { between, createRandom } from '../../../src/core/random';
import { tap } from '../play';

export const CAN_WIN = true;

const FINGER = 1;
const MIDDLE = 180;
const PATIENCE_SECONDS = 1;

/**
 * Drags a finger, acting on what it saw `reaction` seconds ago. It misjudges a landing by up to
 * `error` of the way that the ball has still to go.
 */
export function createBot(seed, { reaction = 0.2, speed = 520, error = 0.2 } = {}) {
  const random = createRandom(seed);
  let finger = { x: MIDDLE, y: 580 };
  let target = MIDDLE;
  let seen = MIDDLE;
  let steps = 0;

  function glance({ phase, ball, paddle }) {
    if (phase !== 'flying') return MIDDLE;
    if (ball.velocity.y < 0) return (ball.x + MIDDLE) / 2;
    const way = (paddle.y - ball.y) * Math.hypot(1, ball.velocity.x / ball.velocity.y);
    return landingOf(ball) + between(random, -1, 1) * (8 + way * error);
  }

  return (state, hands) => {
    if (steps === 0) hands.pointerDown(FINGER, finger, false);
    if (steps++ % Math.round(reaction * 60) === 0) {
      [target, seen] = [seen, glance(state)];
      if (state.phase === 'serving' && state.phaseSeconds > PATIENCE_SECONDS) tap(hands, finger);
    }
    const slide = clamp((target - state.paddle.x) * 0.3, -speed / 60, speed / 60);
    finger = { x: finger.x + slide / STEERING.dragGain, y: finger.y };
    hands.pointerMove(FINGER, finger, false);
  };
}
