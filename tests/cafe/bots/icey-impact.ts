import { soundIce } from '../../../src/cafe/games/icey-impact/rules/state';
import { STICK_REACH } from '../../../src/cafe/host/input-latch';
import { distance, headingTo, limited, onCircle } from '../../../src/core/geometry';
import { createRandom } from '../../../src/core/random';
import { lateBy, NEWCOMER, PRACTISED, slip } from '../people';
import { createThumb } from '../thumb';

export const CAN_WIN = true;

/** A slip of the thumb, or of the eye, lasts this long. */
const STEPS_PER_SLIP = 15;

const ahead = ({ x, y, velocity }, seconds) => ({
  x: x + velocity.x * seconds,
  y: y + velocity.y * seconds,
});

/** Goes for any coin, or else for the rival, and turns back when the edge looms. */
function headingOf(self, { balls: [, rival], rink, coin }, foresight) {
  const ice = soundIce(rink);
  const soon = ahead(self, foresight);
  const looming = distance(soon, ice) > ice.radius - 20;
  const goal = looming ? ice : (coin ?? ahead(rival, foresight / 2));
  return headingTo(looming || coin ? soon : ahead(self, foresight / 2), goal);
}

/** A snowball with the speed that the push now on show is about to give it. */
function pushedOn(ball, { push }, seconds) {
  const { velocity, stick } = ball;
  const gain = push * seconds;
  return { ...ball, velocity: { x: velocity.x + stick.x * gain, y: velocity.y + stick.y * gain } };
}

/** A thumb always at full tilt. A newcomer looks less far ahead, and forgets their own push. */
export function createBot(seed, person = PRACTISED) {
  const random = createRandom(seed);
  const foresight = person.reaction + (person === NEWCOMER ? 0.2 : 0.25);
  const [see, moveThumb] = [lateBy(person.reaction), createThumb()];
  let steps = 0;
  let error;

  return ({ play }, hands) => {
    if (steps++ % STEPS_PER_SLIP === 0) {
      const [x, y] = [slip(random, person.aim), slip(random, person.aim)];
      error = { x, y, seconds: slip(random, person.timing) };
    }
    const self = pushedOn(play.balls[0], play.ice, person === NEWCOMER ? 0 : person.reaction / 2);
    const heading = see(headingOf(self, play, foresight + error.seconds));
    if (heading === undefined) return;
    moveThumb(hands, limited(onCircle(error, STICK_REACH, heading), STICK_REACH));
  };
}
