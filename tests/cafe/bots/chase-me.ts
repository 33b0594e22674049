import { vacuumsOf } from '../../../src/cafe/games/chase-me/rules/state';
import { BUILDS, CAT, CHARGE, FLOOR } from '../../../src/cafe/games/chase-me/rules/tuning';
import { createRandom } from '../../../src/core/random';
import { lateBy, NEWCOMER, PRACTISED, slip } from '../people';

export const CAN_WIN = true;

/**
 * `every` is the seconds between changes of mind, `looks` how many moments ahead are imagined,
 * and `berth` the gap that the player likes to keep.
 */
const PLANS = {
  newcomer: { every: 0.25, looks: 4, berth: 50 },
  practised: { every: 0.15, looks: 7, berth: 36 },
};
/** A stroke of about this length ends `aim` from where it was meant to. */
const STROKE = 40;

const FINGER = 1;
const LOOK_SECONDS = 0.13;
const LOVE_OF_CENTRE = 0.12;
const { left, right, top, bottom } = FLOOR;
const { margin, dragGain, topSpeed } = CAT;
const MOVES = [
  { x: 0, y: 0 },
  ...Array.from({ length: 12 }, (_, index) => ({
    x: Math.cos((index * Math.PI) / 6) * topSpeed,
    y: Math.sin((index * Math.PI) / 6) * topSpeed,
  })),
];
const inside = (value, low, high) => Math.min(high - margin, Math.max(low + margin, value));

/** A wake shows its speed, a headlamp its heading, and a ring or arrows the time that it has left. */
function glance(state) {
  return vacuumsOf(state).map((vacuum) => ({ ...vacuum, velocity: { ...vacuum.velocity } }));
}

/** Where each pursuer is judged to have drifted to by the time that the hand responds. */
function judge(sight, { reaction: delay, aim }, random) {
  return sight
    .filter(({ mode }) => mode !== 'flat')
    .map(({ x, y, radius, velocity, heading, mode, kind, pull, topSpeed: most, left: wait }) => {
      const charging = kind === 'ram' && (mode === 'warn' || mode === 'strike');
      const force = pull * (charging ? CHARGE.pull : 1);
      const driven = mode === 'prowl' || (charging && mode === 'strike');
      const gain = driven ? force * delay : 0;
      return {
        x: x + velocity.x * delay + slip(random, aim),
        y: y + velocity.y * delay + slip(random, aim),
        vx: velocity.x + Math.cos(heading) * gain,
        vy: velocity.y + Math.sin(heading) * gain,
        reach: radius + CAT.radius,
        lead: BUILDS[kind].lead / 2,
        most: most * (charging ? CHARGE.speed : 1),
        wait: driven ? 0 : wait - delay,
        lane: charging ? heading : null,
        force,
      };
    });
}

/** Imagines one pursuer giving chase along a path, and weighs how near it comes. */
function danger(threat, path, move, berth) {
  let { x, y, vx, vy } = threat;
  let total = 0;
  for (let look = 0; look < path.length; look++) {
    const cat = path[look];
    if (look * LOOK_SECONDS >= threat.wait) {
      const across =
        threat.lane === null ? cat.x + move.x * threat.lead - x : Math.cos(threat.lane);
      const down = threat.lane === null ? cat.y + move.y * threat.lead - y : Math.sin(threat.lane);
      const gain = (threat.force * LOOK_SECONDS) / Math.sqrt(across * across + down * down);
      vx += across * gain;
      vy += down * gain;
    }
    const kept = Math.min(1, threat.most / Math.sqrt(vx * vx + vy * vy));
    x += (vx *= kept) * LOOK_SECONDS;
    y += (vy *= kept) * LOOK_SECONDS;
    if (x !== inside(x, left, right)) vx = Math.abs(vx) * Math.sign(180 - x);
    if (y !== inside(y, top, bottom)) vy = Math.abs(vy) * Math.sign(360 - y);
    const gap = Math.sqrt((cat.x - x) ** 2 + (cat.y - y) ** 2) - threat.reach;
    if (gap < berth) total += (1 - gap / berth) ** 2 / (look + 1);
  }
  return total;
}

function cost(cat, move, threats, { looks, berth }) {
  const path = [];
  for (let look = 1; look <= looks; look++)
    path.push({
      x: inside(cat.x + move.x * look * LOOK_SECONDS, left, right),
      y: inside(cat.y + move.y * look * LOOK_SECONDS, top, bottom),
    });
  const offCentre = ((path[2].x - 180) / 160) ** 2 + ((path[2].y - 360) / 220) ** 2;
  return threats.reduce(
    (sum, threat) => sum + danger(threat, path, move, berth),
    offCentre * LOVE_OF_CENTRE,
  );
}

/** Acts on what it saw a moment ago, and never quite straight: by dragging a finger, or by tilt. */
export function createBot(seed, person = PRACTISED, tilting = false) {
  const random = createRandom(seed);
  const plan = person === NEWCOMER ? PLANS.newcomer : PLANS.practised;
  const see = lateBy(person.reaction);
  let finger = { x: 180, y: 520 };
  let lean = { x: 0, y: 0 };
  let steps = 0;
  let decidesAt = 0;

  return (state, hands) => {
    if (steps++ === 0 && !tilting) hands.pointerDown(FINGER, finger, false);
    const sight = see(glance(state));
    if (sight && steps >= decidesAt) {
      const threats = judge(sight, person, random);
      const costs = MOVES.map((move) => cost(state.cat, move, threats, plan));
      const { x, y } = MOVES[costs.indexOf(Math.min(...costs))];
      const heading = Math.atan2(y, x) + slip(random, person.aim / STROKE);
      lean = x || y ? { x: Math.cos(heading), y: Math.sin(heading) } : { x, y };
      decidesAt = steps + (plan.every + slip(random, person.timing)) * 60;
    }
    const slide = topSpeed / 60 / dragGain;
    finger = { x: finger.x + lean.x * slide, y: finger.y + lean.y * slide };
    if (tilting) hands.lean(lean);
    else hands.pointerMove(FINGER, finger, false);
  };
}
