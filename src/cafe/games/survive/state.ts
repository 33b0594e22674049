import type { Point } from '../../../core/geometry';
import { createRandom, type Random } from '../../../core/random';
import { type CatActor, createCatActor } from '../../../engine/cat-actor';
import { createGameWorld } from '../../../engine/world';
import { type Difficulty, type GameState, STEP_SECONDS } from '../../game';
import {
  type Challenge,
  CHALLENGES,
  LEAD_IN_SECONDS,
  LIVES,
  POWER_UP,
  type PowerKind,
  SHIP,
  type ShotKind,
  SLOW,
  WARP,
} from './tuning';

export interface Shot {
  readonly kind: ShotKind;
  heading: number;
  /** Seconds until it enters; until then it is only a warning at the edge. */
  wait: number;
  /** How long it has flown, in seconds at the first warp's pace. */
  flown: number;
  /** A near miss counts once, and only when the projectile has gone by. */
  pass: 'far' | 'close' | 'counted';
}

export interface Ship extends Point {
  /** Where the player's hand has put it; the ship follows at once, but never jumps. */
  readonly aim: Point;
  bank: number;
}

/** A growing ring that destroys the projectiles inside it. */
export interface Blast extends Point {
  radius: number;
  readonly reach: number;
}

/** Seconds left of each passing condition. */
export type Timers = Record<
  'mercy' | 'slow' | 'zoomies' | 'chain' | 'volley' | 'powerUp' | 'shoal',
  number
>;

export interface Survive extends GameState {
  readonly random: Random;
  readonly challenge: Challenge;
  readonly Shot: Shot[];
  readonly PowerUp: PowerKind[];
  /** A tag, which holds no data. */
  readonly Fish: object;
  readonly ship: Ship;
  readonly pilot: CatActor;
  readonly timers: Timers;
  /** How far the tunnel has rolled by, in rings, and how many go by in a second. */
  readonly tunnel: { travel: number; rush: number };
  /** The power-ups still to come before any kind is repeated. */
  readonly bag: PowerKind[];
  blast: Blast | null;
  steps: number;
  warp: number;
  lives: number;
  shielded: boolean;
  bonus: number;
  nearMisses: number;
  fishEaten: number;
  chain: number;
  charge: number;
}

export function createState(seed: number, difficulty: Difficulty): Survive {
  const world = createGameWorld(seed);
  return {
    world,
    random: createRandom(seed),
    challenge: CHALLENGES[difficulty],
    Shot: [],
    PowerUp: [],
    Fish: {},
    ship: { ...SHIP.start, aim: { ...SHIP.start }, bank: 0 },
    pilot: createCatActor(world, 'mochi', 'calm'),
    timers: {
      mercy: 0,
      slow: 0,
      zoomies: 0,
      chain: 0,
      volley: LEAD_IN_SECONDS,
      shoal: LEAD_IN_SECONDS,
      powerUp: LEAD_IN_SECONDS + POWER_UP.firstAt,
    },
    tunnel: { travel: 0, rush: 0 },
    bag: ['shield'],
    blast: null,
    steps: 0,
    warp: 1,
    lives: LIVES,
    shielded: false,
    bonus: 0,
    nearMisses: 0,
    fishEaten: 0,
    chain: 0,
    charge: 0,
  };
}

/** Seconds survived; below zero during the lead-in. */
export function clockOf(state: Survive): number {
  return state.steps * STEP_SECONDS - LEAD_IN_SECONDS;
}

/** Multiplies the speed of every projectile. */
export function paceOf({ challenge, warp, timers }: Survive): number {
  const slowing = timers.slow > 0 ? SLOW.pace : 1;
  return challenge.speed * (1 + (warp - 1) * WARP.speedGain) * slowing;
}
