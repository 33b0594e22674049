import type { EntityId } from 'bitecs';
import type { Point } from '../../../../core/geometry';
import { createRandom, type Random } from '../../../../core/random';
import { createGameWorld, type World } from '../../../../engine/world';
import { FIELD, STEP_SECONDS } from '../../../game';
import {
  type Challenge,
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
}

/** A growing ring that destroys the projectiles inside it. */
export interface Blast extends Point {
  radius: number;
  readonly reach: number;
}

export const TIMERS = ['mercy', 'slow', 'zoomies', 'chain', 'volley', 'powerUp', 'shoal'] as const;

/** What the rules tell the view. */
export interface Show<State = Survive> {
  warp(state: State): void;
  nearMiss(state: State, shot: Point, points: number): void;
  smash(state: State, shot: EntityId, points: number): void;
  hit(state: State): void;
  shieldPop(state: State): void;
  fish(state: State, at: Point): void;
  powerUp(state: State, kind: PowerKind): void;
  zoomies(state: State): void;
}

/** A run, to which the view adds what only its picture needs. */
export abstract class Survive {
  readonly world: World;
  readonly random: Random;
  readonly Shot: Shot[] = [];
  readonly PowerUp: PowerKind[] = [];
  /** A tag, which holds no data. */
  readonly Fish: object = {};
  readonly ship: Ship = { ...SHIP.start, aim: { ...SHIP.start } };
  /** Seconds left of each passing condition. */
  readonly timers: Record<(typeof TIMERS)[number], number> = {
    mercy: 0,
    slow: 0,
    zoomies: 0,
    chain: 0,
    volley: LEAD_IN_SECONDS,
    shoal: LEAD_IN_SECONDS,
    powerUp: LEAD_IN_SECONDS + POWER_UP.firstAt,
  };
  /** The power-ups still to come before any kind is repeated. */
  readonly bag: PowerKind[] = ['shield'];
  blast: Blast | null = null;
  steps = 0;
  warp = 1;
  lives = LIVES;
  shielded = false;
  bonus = 0;
  nearMisses = 0;
  chain = 0;
  charge = 0;

  constructor(
    seed: number,
    readonly challenge: Challenge,
    readonly show: Show,
  ) {
    this.world = createGameWorld(seed);
    this.random = createRandom(seed);
  }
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

/** How far a place lies beyond the field's nearest edge; below zero inside it. */
export function outsideBy({ x, y }: Point): number {
  return Math.max(-x, x - FIELD.width, -y, y - FIELD.height);
}
