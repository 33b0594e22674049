import type { Point } from '../../../../core/geometry';
import { createRandom, type Random } from '../../../../core/random';
import { createGameWorld } from '../../../../engine/world';
import type { GameState, Options } from '../../../game';
import type { Body, Wall } from './physics';
import {
  type Challenge,
  CHALLENGES,
  COURSE,
  LEAP,
  PAW,
  PERCH,
  SILK,
  SPIDER,
  UNITS_PER_METRE,
} from './tuning';

export interface Anchor extends Point {
  /** With no wall in the gap before it, there is room for a perch. */
  readonly clear: boolean;
}

export interface Fly extends Point {
  readonly firefly: boolean;
}

export interface Spider extends Body {
  phase: 'perched' | 'swinging' | 'rescued' | 'caught';
  /** Seconds since the phase began, or since a web was last shot or let go. */
  age: number;
  /** Seconds until it can shoot again. */
  daze: number;
}

/** What the rules tell the view. */
export interface Show<State> {
  shot(state: State): void;
  leap(state: State): void;
  meal(state: State, fly: Fly): void;
  closeShave(state: State): void;
  crash(state: State): void;
  pawWarning(state: State): void;
  fall(state: State, netted: boolean): void;
  milestone(state: State): void;
  record(state: State): void;
}

export interface Webster extends GameState {
  readonly show: Show<this>;
  readonly random: Random;
  readonly challenge: Challenge;
  /** The distance to beat in metres, or 0 on a first run. */
  readonly best: number;
  readonly Anchor: Anchor[];
  readonly Wall: Wall[];
  readonly Fly: Fly[];
  readonly spider: Spider;
  readonly perch: Point;
  readonly paw: Point;
  /** Where the spider last made headway, and the seconds since. */
  readonly headway: { x: number; seconds: number };
  /** The far end of the course so far. */
  lastAnchor: Anchor;
  /** The marked anchor, at which a press shoots. */
  target: Anchor;
  metres: number;
  lives: number;
  /** How many more falls the net will take. */
  netCatches: number;
  flies: number;
  leaps: number;
  streak: number;
  longestStreak: number;
  /** Whether the cat's paw, and no fall, took the last life lost. */
  swatted: boolean;
}

export type Unshown = Omit<Webster, 'show'>;

export function createState(seed: number, { difficulty, best = 0 }: Options): Unshown {
  const challenge = CHALLENGES[difficulty];
  const first = { ...COURSE.firstAnchor, clear: true };
  const perch = { x: first.x + PERCH.x, y: first.y + PERCH.y };
  const body = { ...perch, velocity: { x: 0, y: 0 }, web: null, silk: SILK.full };
  return {
    world: createGameWorld(seed),
    random: createRandom(seed),
    challenge,
    best,
    Anchor: [],
    Wall: [],
    Fly: [],
    spider: { ...body, phase: 'perched', age: 0, daze: 0 },
    perch,
    paw: { x: perch.x, y: PAW.rest },
    headway: { x: perch.x, seconds: -PAW.grace },
    lastAnchor: first,
    target: first,
    metres: 0,
    lives: challenge.lives,
    netCatches: challenge.netCatches,
    flies: 0,
    leaps: 0,
    streak: 0,
    longestStreak: 0,
    swatted: false,
  };
}

export function netEndOf({ challenge, netCatches }: Webster): number {
  return netCatches > 0 ? challenge.netMetres * UNITS_PER_METRE : -Infinity;
}

/** How near a fly must come to be caught. */
export function scoopOf({ streak }: Webster): number {
  return streak >= LEAP.hotStreak ? LEAP.hotScoop : SPIDER.scoop;
}
