import { SHOTS } from '../../../src/cafe/games/survive/rules/tuning';
import { createRandom } from '../../../src/core/random';
import { liveEntities } from '../../../src/engine/entities';
import { lateBy, NEWCOMER, PRACTISED, slip } from '../people';

export const CAN_WIN = false;

const FINGER = 1;
const HOME = { x: 180, y: 420 };
/** Seconds between changes of mind, the moments ahead that are imagined, and the finger's speed. */
const PLANS = {
  newcomer: { every: 0.3, looks: [0.15, 0.3, 0.45], speed: 170 },
  practised: { every: 0.2, looks: [0.15, 0.3, 0.45, 0.6, 0.8], speed: 220 },
};
const DIRECTIONS = Array.from({ length: 8 }, (_, index) => (index * Math.PI) / 4);

/** What is on the screen, each thing taken to fly straight on. A warning shows its direction. */
function glance(state) {
  const { Position, Velocity } = state.world;
  const threats = Array.from(liveEntities(state.world, state.Shot), (entity) => {
    const { kind, wait, heading } = state.Shot[entity];
    const { speed } = SHOTS[kind];
    return {
      x: Position.x[entity],
      y: Position.y[entity],
      wait: Math.max(0, wait),
      vx: wait > 0 ? Math.cos(heading) * speed : Velocity.x[entity],
      vy: wait > 0 ? Math.sin(heading) * speed : Velocity.y[entity],
    };
  });
  const [prize] = liveEntities(state.world, state.PowerUp);
  const wanted = prize !== undefined && Position.y[prize] > 200;
  return { threats, goal: wanted ? { x: Position.x[prize], y: Position.y[prize] } : HOME };
}

function cost(ship, move, { threats, goal }, delay, looks) {
  let total = 0;
  for (const seconds of looks) {
    const x = ship.x + move.x * Math.min(seconds, 0.35);
    const y = ship.y + move.y * Math.min(seconds, 0.35);
    total += Math.hypot(x - goal.x, y - goal.y) / 900;
    total += Math.max(0, Math.abs(x - 180) - 145, Math.abs(y - 300) - 265) / 20;
    for (const threat of threats) {
      const flight = Math.max(0, seconds + delay - threat.wait);
      const gap = Math.hypot(threat.x + threat.vx * flight - x, threat.y + threat.vy * flight - y);
      total += Math.max(0, 1 - gap / 55) ** 2 * (2 / seconds);
    }
  }
  return total;
}

/** Drags a finger, acting on what it saw a moment ago, and never quite straight. */
export function createBot(seed, person = PRACTISED) {
  const { reaction, aim, timing } = person;
  const { every, looks, speed } = person === NEWCOMER ? PLANS.newcomer : PLANS.practised;
  const random = createRandom(seed);
  const see = lateBy(reaction);
  const moves = [
    { x: 0, y: 0 },
    ...DIRECTIONS.map((angle) => ({ x: Math.cos(angle) * speed, y: Math.sin(angle) * speed })),
  ];
  let finger = { x: 180, y: 520 };
  let move = moves[0];
  let decidesAt = 0;
  let steps = 0;

  return (state, hands) => {
    if (steps++ === 0) hands.pointerDown(FINGER, finger, false);
    const sight = see(glance(state));
    if (sight && steps >= decidesAt) {
      const costs = moves.map((it) => cost(state.ship, it, sight, reaction, looks));
      const best = moves[costs.indexOf(Math.min(...costs))];
      // Each stroke ends about `aim` from where it was meant to.
      move = { x: best.x + slip(random, aim) / every, y: best.y + slip(random, aim) / every };
      decidesAt = steps + (every + slip(random, timing)) * 60;
    }
    finger = { x: finger.x + move.x / 60, y: finger.y + move.y / 60 };
    hands.pointerMove(FINGER, finger, false);
  };
}
