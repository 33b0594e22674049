import { CENTRE } from '../../../src/cafe/duel';
import { NEAR } from '../../../src/cafe/game';
import { landingAt, strikeLevelOf } from '../../../src/cafe/games/pong/rules/flight';
import { PADDLE } from '../../../src/cafe/games/pong/rules/tuning';
import { lerp } from '../../../src/core/geometry';
import { createRandom } from '../../../src/core/random';
import { speedOf } from '../../../src/engine/ball';
import { lateBy, NEWCOMER, PRACTISED, slip } from '../people';
import { createThumb } from '../thumb';

export const CAN_WIN = true;

/** A ball at this speed is misjudged by a person's aim, and a faster one by more. */
const EASY_SPEED = 200;
/** The share of the way to its place that a hand closes in each step. */
const EAGERNESS = 0.25;

/** Drags a thumb under Mochi. A newcomer foresees little, and mostly chases the ball. */
export function createBot(seed, person = PRACTISED) {
  const random = createRandom(seed + 77);
  const foresight = person === NEWCOMER ? 0.6 : 0.85;
  const [see, moveThumb] = [lateBy(person.reaction), createThumb()];
  let thumb = { x: 0, y: 0 };
  let wasDue = false;
  let error = 0;

  return ({ play }, hands) => {
    const { ball, players, receiver, phase } = play;
    const isDue = receiver === NEAR && phase !== 'cheer';
    if (isDue && !wasDue)
      error =
        (slip(random, person.aim) * speedOf(ball)) / EASY_SPEED +
        slip(random, person.timing) * ball.velocity.x;
    wasDue = isDue;
    const landing = landingAt(ball, strikeLevelOf(players[NEAR]));
    const wanted = see(isDue ? lerp(ball.x, landing, foresight) + error : CENTRE.x) ?? CENTRE.x;
    const slide = ((wanted - players[NEAR].paddle.x) * EAGERNESS) / PADDLE.dragGain;
    thumb = moveThumb(hands, { x: thumb.x + slide, y: 0 });
  };
}
