import { landingAt, strikeLevelOf } from '../../../src/cafe/games/pong/rules/flight';
import { PADDLE } from '../../../src/cafe/games/pong/rules/tuning';
import { clamp } from '../../../src/core/geometry';
import { createRandom } from '../../../src/core/random';
import { speedOf } from '../../../src/engine/ball';

export const CAN_WIN = true;

/** Foresees little, and mostly chases the ball as it was a moment ago. */
export const NEWCOMER = { reaction: 0.3, foresight: 0.6, slip: 0.05, speed: 420 };
export const DECENT = { reaction: 0.23, foresight: 0.85, slip: 0.04, speed: 650 };
export const EXPERT = { reaction: 0.18, foresight: 0.95, slip: 0.022, speed: 900 };

const FINGER = 1;

/** Drags a finger under Mochi, acting on what it saw `reaction` seconds ago. */
export function createBot(seed, { reaction, foresight, slip, speed } = DECENT) {
  const random = createRandom(seed + 77);
  const sights = [];
  let finger = null;
  let wasDue = false;
  let error = 0;

  return ({ play }, hands) => {
    const { ball, players, receiver, phase } = play;
    if (!finger) hands.pointerDown(FINGER, (finger = { x: 180, y: 570 }), false);

    const isDue = receiver === 0 && phase !== 'cheer';
    if (isDue && !wasDue) error = ((random() + random() + random()) * 2 - 3) * slip * speedOf(ball);
    wasDue = isDue;
    const landing = landingAt(ball, strikeLevelOf(players[0]));
    sights.push(isDue ? ball.x + (landing - ball.x) * foresight + error : 180);
    if (sights.length < reaction * 60) return;

    const slide = clamp((sights.shift() - players[0].paddle.x) * 0.25, -speed / 60, speed / 60);
    finger = { x: finger.x + slide / PADDLE.dragGain, y: finger.y };
    hands.pointerMove(FINGER, finger, false);
  };
}
