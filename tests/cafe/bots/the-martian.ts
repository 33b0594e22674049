import { query } from 'bitecs';
import { FIELD } from '../../../src/cafe/game';
import { copyOf, drive, valueAt } from '../../../src/cafe/games/the-martian/rules/drive';
import { gapTo } from '../../../src/cafe/games/the-martian/rules/hazards';
import { JUMP } from '../../../src/cafe/games/the-martian/rules/tuning';
import { createRandom } from '../../../src/core/random';
import { NEWCOMER, PRACTISED, slip } from '../people';

export const CAN_WIN = false;

const FINGER = 1;
const THUMB = { x: 280, y: 560 };
const TAP = 6;
const HOLD = 25;
const STEPS_BETWEEN_GUESSES = 3;
const ROOM_ENOUGH = 21;
const DECIDES_AT = 280;
const ONE_FORMATION = 100;

/** What is in the upright field, and not yet behind, the nearest first. */
function glance(state) {
  const edge = state.world.camera.scroll.x + FIELD.width;
  return Array.from(query(state.world, [state.Obstacle]), (entity) => state.Obstacle[entity])
    .filter(({ x }) => x < edge && x > state.rover.x)
    .sort((first, second) => first.x - second.x);
}

const blocksTheWay = ({ terrain }, hazard) =>
  gapTo(hazard, hazard.x, terrain.groundAt(hazard.x)) < 0;

/** Imagines driving on for `steps`, or else to the end of a jump with the given hold. */
function survives(state, hazards, motion, hold, steps = Infinity) {
  const [driveStep, gap] = [drive, gapTo];
  for (let step = 0; step < steps; step++) {
    driveStep(state, motion, hold > 0 && step === 0, step < hold);
    for (const hazard of hazards) if (gap(hazard, motion.x, motion.y) < 0) return false;
    if (hold > 0 && motion.grounded) break;
  }
  return true;
}

/** The middle of the longest run of moments that would do, with a tap unless a hold is safer. */
function judgeJump(state, hazards, target, soonest) {
  const [tap, hold] = [TAP, HOLD].map((steps) => {
    const rolling = copyOf(state.rover);
    let best = { wait: soonest, hold: steps, room: 0 };
    let room = 0;
    survives(state, hazards, rolling, 0, soonest);
    for (let wait = soonest; rolling.x < target.x; wait += STEPS_BETWEEN_GUESSES) {
      const jump = copyOf(rolling);
      const clears = survives(state, hazards, jump, steps) && jump.x > target.x;
      room = clears ? room + STEPS_BETWEEN_GUESSES : 0;
      if (room > best.room)
        best = { wait: wait - (room - STEPS_BETWEEN_GUESSES) / 2, hold: steps, room };
      if (!survives(state, hazards, rolling, 0, STEPS_BETWEEN_GUESSES)) break;
    }
    return best;
  });
  // A tap may just clear a spire, but nobody would trust it to.
  const isTall = hazards.some(({ kind, x }) => kind === 'spire' && x < target.x + ONE_FORMATION);
  return !isTall && tap.room >= Math.min(ROOM_ENOUGH, hold.room) ? tap : hold;
}

/**
 * Taps and holds with a thumb, never sooner than a reaction after seeing. It misjudges where things
 * stand, the more so at speed, and presses and lifts off time. A newcomer takes one jump at a time.
 */
export function createBot(seed, person = PRACTISED) {
  const random = createRandom(seed);
  const reaction = Math.round(person.reaction * 60);
  const offTime = () => slip(random, person.timing * 60);
  const isNew = person === NEWCOMER;
  let plan = null;
  let steps = 0;
  let dealtWith = 0;

  return (state, hands) => {
    steps++;
    if (steps === plan?.press) hands.pointerDown(FINGER, THUMB, false);
    if (steps === plan?.release) hands.pointerUp(FINGER);
    const isCommitted = steps > plan?.press - reaction;
    if ((isCommitted && steps < plan.release) || steps % 3 !== 0) return;
    if (isCommitted) [dealtWith, plan] = [plan.past, null];

    const inSight = glance(state);
    const target = inSight.find((it) => it.x > dealtWith && blocksTheWay(state, it));
    if (!target || target.x > state.rover.x + DECIDES_AT) return;
    const past = target.x + ONE_FORMATION;
    const heeded = inSight.filter(({ x }) => !isNew || x < past);
    // It thinks again only when something new comes into sight.
    if (plan?.furthest === heeded.at(-1)) return;
    const blur = valueAt(state.challenge.speed, state.rover.x) / JUMP.usualSpeed;
    const [across, down] = [slip(random, person.aim * blur), slip(random, person.aim)];
    const hazards = heeded.map((it) => ({ ...it, x: it.x + across, y: it.y + down }));
    const jump = judgeJump(state, hazards, { x: target.x + across }, reaction);
    const press = steps + Math.max(reaction, Math.round(jump.wait + offTime()));
    const release = press + Math.max(2, Math.round(jump.hold + offTime()));
    plan = { press, release, past, furthest: heeded.at(-1) };
  };
}
