import { vacuumsOf } from '../../../src/cafe/games/chase-me/rules/state';
import { BUILDS, CAT, CHARGE, FLOOR } from '../../../src/cafe/games/chase-me/rules/tuning';
import { between, createRandom } from '../../../src/core/random';

export const CAN_WIN = true;

/**
 * `reaction` is the seconds between glances, and how old each is when acted on; `wobble` is the
 * hand's error in radians, and `berth` the gap that the player likes to keep.
 */
export const NEWCOMER = { reaction: 0.35, wobble: 0.45, berth: 60 };
export const DECENT = { reaction: 0.25, wobble: 0.25, berth: 36 };
export const EXPERT = { reaction: 0.15, wobble: 0.08, berth: 26 };

const FINGER = 1;
const LOOK = { count: 7, seconds: 0.13 };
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

/** Where each pursuer will have drifted to by the time that the hand responds. */
function glance(state, delay) {
  return vacuumsOf(state)
    .filter(({ mode }) => mode !== 'flat')
    .map(({ x, y, radius, velocity, heading, mode, kind, pull, topSpeed: most, left: wait }) => {
      const charging = kind === 'ram' && (mode === 'warn' || mode === 'strike');
      const force = pull * (charging ? CHARGE.pull : 1);
      const driven = mode === 'prowl' || (charging && mode === 'strike');
      const gain = driven ? force * delay : 0;
      return {
        x: x + velocity.x * delay,
        y: y + velocity.y * delay,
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
    if (look * LOOK.seconds >= threat.wait) {
      const across =
        threat.lane === null ? cat.x + move.x * threat.lead - x : Math.cos(threat.lane);
      const down = threat.lane === null ? cat.y + move.y * threat.lead - y : Math.sin(threat.lane);
      const gain = (threat.force * LOOK.seconds) / Math.sqrt(across * across + down * down);
      vx += across * gain;
      vy += down * gain;
    }
    const kept = Math.min(1, threat.most / Math.sqrt(vx * vx + vy * vy));
    x += (vx *= kept) * LOOK.seconds;
    y += (vy *= kept) * LOOK.seconds;
    if (x !== inside(x, left, right)) vx = Math.abs(vx) * Math.sign(180 - x);
    if (y !== inside(y, top, bottom)) vy = Math.abs(vy) * Math.sign(360 - y);
    const gap = Math.sqrt((cat.x - x) ** 2 + (cat.y - y) ** 2) - threat.reach;
    if (gap < berth) total += (1 - gap / berth) ** 2 / (look + 1);
  }
  return total;
}

function cost(cat, move, threats, berth) {
  const path = [];
  for (let look = 1; look <= LOOK.count; look++)
    path.push({
      x: inside(cat.x + move.x * look * LOOK.seconds, left, right),
      y: inside(cat.y + move.y * look * LOOK.seconds, top, bottom),
    });
  const offCentre = ((path[2].x - 180) / 160) ** 2 + ((path[2].y - 360) / 220) ** 2;
  return threats.reduce(
    (sum, threat) => sum + danger(threat, path, move, berth),
    offCentre * LOVE_OF_CENTRE,
  );
}

/** Acts on what it saw a moment ago, and never quite straight: by dragging a finger, or by tilt. */
export function createBot(seed, { reaction, wobble, berth } = DECENT, tilting = false) {
  const random = createRandom(seed);
  let finger = { x: 180, y: 520 };
  let lean = { x: 0, y: 0 };
  let seen = [];
  let steps = 0;

  return (state, hands) => {
    if (steps === 0 && !tilting) hands.pointerDown(FINGER, finger, false);
    if (steps++ % Math.round(reaction * 60) === 0) {
      const costs = MOVES.map((move) => cost(state.cat, move, seen, berth));
      const { x, y } = MOVES[costs.indexOf(Math.min(...costs))];
      const heading = Math.atan2(y, x) + between(random, -wobble, wobble);
      lean = x || y ? { x: Math.cos(heading), y: Math.sin(heading) } : { x, y };
      seen = glance(state, reaction);
    }
    const slide = topSpeed / 60 / dragGain;
    finger = { x: finger.x + lean.x * slide, y: finger.y + lean.y * slide };
    if (tilting) hands.lean(lean);
    else hands.pointerMove(FINGER, finger, false);
  };
}
