import { query } from 'bitecs';
import { FIELD } from '../../../src/cafe/game';
import { drive } from '../../../src/cafe/games/the-martian/drive';
import { gapTo, HAZARD_REACH } from '../../../src/cafe/games/the-martian/hazards';
import { createRandom } from '../../../src/core/random';

export const CAN_WIN = false;

const FINGER = 1;
const THUMB = { x: 280, y: 560 };
const TAP = 6;
const HOLD = 25;
const STEPS_BETWEEN_GUESSES = 2;
const FURTHEST_GUESS = 110;

/** What is on the screen and not yet behind, the nearest first. */
function glance(state) {
  const edge = state.world.camera.scroll.x + FIELD.width;
  return Array.from(query(state.world, [state.Obstacle]), (entity) => state.Obstacle[entity])
    .filter(({ x }) => x < edge && x > state.rover.x)
    .sort((first, second) => first.x - second.x);
}

const blocksTheWay = ({ terrain }, hazard) =>
  gapTo(hazard, hazard.x, terrain.groundAt(hazard.x)) < 0;

function clears(state, hazards, target, wait, hold) {
  const motion = { ...state.rover };
  for (let step = 0; motion.x < target.x + HAZARD_REACH || !motion.grounded; step++) {
    drive(state, motion, step === wait, step >= wait && step < wait + hold);
    if (hazards.some((hazard) => gapTo(hazard, motion.x, motion.y) < 0)) return false;
  }
  return true;
}

/** The middle of the moments that would do, with a tap unless a hold is much safer. */
function judgeJump(state, hazards, target, soonest) {
  const [tap, hold] = [TAP, HOLD].map((steps) => {
    const waits = [];
    for (let wait = soonest; wait < FURTHEST_GUESS; wait += STEPS_BETWEEN_GUESSES)
      if (clears(state, hazards, target, wait, steps)) waits.push(wait);
      else if (waits.length > 0) break;
    return { wait: waits[waits.length >> 1] ?? soonest, hold: steps, room: waits.length };
  });
  return tap.room >= Math.min(8, hold.room) ? tap : hold;
}

/** Taps and holds with a thumb, `reaction` steps after seeing, and some `wobble` steps off time. */
export function createBot(seed, { reaction = 15, wobble = 4.5 } = {}) {
  const random = createRandom(seed);
  const error = () => (random() + random() + random() - 1.5) * 2;
  let plan = null;
  let steps = 0;
  let dealtWith = 0;

  return (state, hands) => {
    steps++;
    if (steps === plan?.press) hands.pointerDown(FINGER, THUMB, false);
    if (steps === plan?.release) hands.pointerUp(FINGER);
    if (steps < plan?.release || steps % 3 !== 0) return;

    const hazards = glance(state);
    const target = hazards.find((it) => it.x > dealtWith && blocksTheWay(state, it));
    // It waits to see the whole of a group.
    if (!target || target.x > state.rover.x + 250) return;
    const jump = judgeJump(state, hazards, target, reaction);
    const press = steps + Math.max(reaction, Math.round(jump.wait + error() * wobble));
    plan = { press, release: press + Math.max(2, Math.round(jump.hold + error() * 2)) };
    dealtWith = target.x + 100;
  };
}
