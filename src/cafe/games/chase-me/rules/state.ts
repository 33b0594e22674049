import type { Point } from '../../../../core/geometry';
import { createRandom, type Random } from '../../../../core/random';
import type { Ball } from '../../../../engine/ball';
import { everyOne } from '../../../../engine/entities';
import { createGameWorld, type World } from '../../../../engine/world';
import { type Options, STEP_SECONDS } from '../../../game';
import { CAT, type Challenge, CHALLENGES, type Kind, LEVEL_SECONDS } from './tuning';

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

/** What the rules tell the view. */
export interface Show<State = Kitchen> {
  arrival(kitchen: State, vacuum: Vacuum): void;
  warning(kitchen: State, vacuum: Vacuum): void;
  strike(kitchen: State, vacuum: Vacuum): void;
  knock(kitchen: State, vacuum: Vacuum): void;
  crash(kitchen: State, vacuum: Vacuum): void;
  puff(kitchen: State, vacuum: Vacuum): void;
  dodge(kitchen: State, vacuum: Vacuum): void;
  catch(kitchen: State): void;
  levelEnd(kitchen: State, mended: boolean): void;
}

/** A run, to which the view adds what only its picture needs. */
export abstract class Kitchen {
  readonly world: World;
  readonly random: Random;
  readonly challenge: Challenge;
  readonly levels: number;
  readonly firstPursuers: number;
  readonly Vacuum: Vacuum[] = [];
  readonly cat: Cat = {
    ...CAT.start,
    radius: CAT.radius,
    velocity: { x: 0, y: 0 },
    aim: { ...CAT.start },
    course: { x: 0, y: 0 },
    bend: 0,
    mercy: 0,
  };
  /** Steps survived, and steps since the run was decided. */
  steps = 0;
  stepsAfter = 0;
  level = 1;
  lives: number;
  mostLives: number;
  /** Whether the cat has gone uncaught in this level. */
  spotless = true;
  dodges = 0;
  streak = 0;
  streakLeft = 0;

  constructor(
    seed: number,
    { difficulty, dials }: Options,
    readonly show: Show,
  ) {
    this.world = createGameWorld(seed);
    this.random = createRandom(seed);
    this.challenge = CHALLENGES[difficulty];
    this.levels = dials.levels;
    this.firstPursuers = dials.pursuers;
    this.lives = this.mostLives = this.challenge.lives;
  }
}

export function vacuumsOf({ world, Vacuum }: Kitchen): Vacuum[] {
  return everyOne(world, Vacuum);
}

export function isSolid({ mode }: Vacuum): boolean {
  return mode !== 'coming' && mode !== 'flat';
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
