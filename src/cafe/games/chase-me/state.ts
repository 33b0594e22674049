import type { Point } from '../../../core/geometry';
import type { Random } from '../../../core/random';
import type { Ball } from '../../../engine/ball';
import type { CatActor } from '../../../engine/cat-actor';
import { everyOne } from '../../../engine/entities';
import { type GameState, STEP_SECONDS } from '../../game';
import { type BossKind, BOSSES, type Challenge, type Kind, LEVEL_SECONDS } from './tuning';

export const STEPS_PER_SECOND = Math.round(1 / STEP_SECONDS);
const LEVEL_STEPS = LEVEL_SECONDS * STEPS_PER_SECOND;

/** Only bosses `warn` and `strike`. One that is `coming` or `flat` touches nothing. */
export type Mode = 'coming' | 'prowl' | 'warn' | 'strike' | 'dizzy' | 'flat';

export interface Vacuum extends Ball {
  readonly kind: Kind;
  readonly topSpeed: number;
  readonly pull: number;
  /** It heads for where the cat will be in up to this many seconds. */
  readonly lead: number;
  mode: Mode;
  /** Seconds left in this mode. */
  left: number;
  /** Where its nose points, in radians. */
  heading: number;
  /** A near miss counts once, and only when it has gone by. */
  pass: 'far' | 'close' | 'counted';
  /** Seconds for which it is still open to a crash. */
  fooled: number;
  /** From 1 at a knock, down to 0. */
  jolt: number;
}

export interface Cat extends Ball {
  /** Where the player wants it; it runs there at its top speed. */
  readonly aim: Point;
  /** Its velocity of late, which is what a cutter goes by. */
  readonly course: Point;
  /** How its course has been bending, in radians a second, which gives away a circling cat. */
  bend: number;
  /** Seconds for which it cannot be caught. */
  mercy: number;
}

export interface Print extends Point {
  readonly angle: number;
  strength: number;
}

/** What is only for show. */
export interface Dress {
  readonly face: CatActor;
  /** The hips and the joints of the tail, each dragged along by the one before. */
  readonly spine: Point[];
  readonly prints: Print[];
  readonly trail: Point[];
  /** How far the cat has run. */
  run: number;
  /** From 0 at midnight to 1 at sunrise. */
  dawn: number;
}

export interface Kitchen extends GameState {
  readonly random: Random;
  readonly challenge: Challenge;
  readonly levels: number;
  readonly firstPursuers: number;
  readonly Vacuum: Vacuum[];
  readonly cat: Cat;
  readonly dress: Dress;
  /** Steps survived, and steps since the run was decided. */
  steps: number;
  stepsAfter: number;
  level: number;
  lives: number;
  /** Whether the cat has gone uncaught in this level. */
  spotless: boolean;
  dodges: number;
  streak: number;
  streakLeft: number;
}

export function vacuumsOf({ world, Vacuum }: Kitchen): Vacuum[] {
  return everyOne(world, Vacuum);
}

export function isSolid({ mode }: Vacuum): boolean {
  return mode !== 'coming' && mode !== 'flat';
}

export function isBoss(kind: Kind): kind is BossKind {
  return kind in BOSSES;
}

export function enter(vacuum: Vacuum, mode: Mode, seconds: number): void {
  vacuum.mode = mode;
  vacuum.left = seconds;
}

/** Of this level's countdown. */
export function secondsLeft({ level, steps }: Kitchen): number {
  return (level * LEVEL_STEPS - steps) / STEPS_PER_SECOND;
}

/** The share of the whole run that has been survived. */
export function nightGone({ levels, steps }: Kitchen): number {
  return steps / (levels * LEVEL_STEPS);
}

export function hasWon({ levels, steps }: Kitchen): boolean {
  return steps >= levels * LEVEL_STEPS;
}
