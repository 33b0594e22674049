import { query } from 'bitecs';
import { SHOTS } from '../../../src/cafe/games/survive/rules/tuning';
import { between, createRandom } from '../../../src/core/random';

export const CAN_WIN = false;

const FINGER = 1;
const HOME = { x: 180, y: 420 };
const LOOKS_AHEAD = [0.15, 0.3, 0.45, 0.6, 0.8];
const DIRECTIONS = Array.from({ length: 8 }, (_, index) => (index * Math.PI) / 4);

/** What is on the screen, each thing taken to fly straight on. A warning shows its direction. */
function glance(state) {
  const { Position, Velocity } = state.world;
  const threats = Array.from(query(state.world, [state.Shot]), (entity) => {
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
  const [prize] = query(state.world, [state.PowerUp]);
  const wanted = prize !== undefined && Position.y[prize] > 200;
  return { threats, goal: wanted ? { x: Position.x[prize], y: Position.y[prize] } : HOME };
}

function cost(ship, move, { threats, goal }, delay) {
  let total = 0;
  for (const seconds of LOOKS_AHEAD) {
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

/** Drags a finger, acting on what it saw `reaction` seconds ago, and never quite straight. */
export function createBot(seed, { reaction = 0.25, speed = 220 } = {}) {
  const random = createRandom(seed);
  const moves = [
    { x: 0, y: 0 },
    ...DIRECTIONS.map((angle) => ({ x: Math.cos(angle) * speed, y: Math.sin(angle) * speed })),
  ];
  let finger = { x: 180, y: 520 };
  let move = moves[0];
  let seen = null;
  let steps = 0;

  return (state, hands) => {
    if (steps === 0) hands.pointerDown(FINGER, finger, false);
    if (steps++ % Math.round(reaction * 60) === 0) {
      const costs = moves.map((it) => (seen ? cost(state.ship, it, seen, reaction) : 0));
      const best = moves[costs.indexOf(Math.min(...costs))];
      move = { x: best.x + between(random, -25, 25), y: best.y + between(random, -25, 25) };
      seen = glance(state);
    }
    finger = { x: finger.x + move.x / 60, y: finger.y + move.y / 60 };
    hands.pointerMove(FINGER, finger, false);
  };
}
