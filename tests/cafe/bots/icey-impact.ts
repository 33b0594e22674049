import { STICK_REACH } from '../../../src/cafe/host/input-latch';
import { distance } from '../../../src/core/geometry';
import { between, createRandom } from '../../../src/core/random';

export const CAN_WIN = true;

const FINGER = 1;
const THUMB = { x: 180, y: 540 };
const STEPS_PER_MOVE = 6;

const ahead = ({ x, y, velocity }, seconds) => ({
  x: x + velocity.x * seconds,
  y: y + velocity.y * seconds,
});

/** Goes for any coin, or else for the rival, and turns back when the edge looms. */
function headingOf(play, foresight) {
  const [self, rival] = play.balls;
  const ice = play.rink.crack?.inside ?? play.rink;
  const soon = ahead(self, foresight);
  const coin = play.coin;
  const looming = distance(soon, ice) > ice.radius - 20;
  const goal = looming ? ice : (coin ?? ahead(rival, foresight / 2));
  const from = looming || coin ? soon : ahead(self, foresight / 2);
  return Math.atan2(goal.y - from.y, goal.x - from.x);
}

/** A thumb always at full tilt, which acts on what it saw `reaction` seconds ago, and not truly. */
export function createBot(seed, { reaction = 0.2, wobble = 0.25, foresight = 0.55 } = {}) {
  const random = createRandom(seed);
  const headings = [];
  let steps = 0;

  return ({ play }, hands) => {
    if (steps++ % STEPS_PER_MOVE) return;
    headings.push(headingOf(play, foresight));
    if (headings.length <= Math.round((reaction * 60) / STEPS_PER_MOVE)) return;
    const heading = headings.shift() + between(random, -wobble, wobble);
    const x = THUMB.x + Math.cos(heading) * STICK_REACH;
    const y = THUMB.y + Math.sin(heading) * STICK_REACH;
    hands.pointerDown(FINGER, THUMB, false);
    hands.pointerMove(FINGER, { x, y }, false);
  };
}
