import type { EntityId } from 'bitecs';
import type { Point } from '../../../../core/geometry';
import { createRandom, type Random } from '../../../../core/random';
import { entitiesWith } from '../../../../engine/entities';
import { createGameWorld, type World } from '../../../../engine/world';
import { type Difficulty, FIELD, type GameState, type Status } from '../../../game';
import type { BadKind, Kind } from './kinds';
import { type Level, LEVELS, MULTIPLE } from './tuning';

const STARTING_BAR = 80;
const GRADES = ['pass', 'c', 'b', 'a', 'aPlus'] as const;
export type Grade = (typeof GRADES)[number];
/** The share of good things to catch for each grade above a bare pass. */
const GRADE_SHARES = [0.7, 0.8, 0.9, 0.97];

type Thing = { readonly kind: Kind; readonly droppedAt: number };
export type Falling = Thing & Point & { readonly entity: EntityId };

/** What the rules tell the view. */
export interface Show {
  caught(thing: Falling, points: number): void;
  hit(kind: BadKind, at: Point): void;
  blocked(at: Point): void;
  missed(thing: Falling): void;
  newWeek(): void;
  end(): void;
}

export abstract class Semester implements GameState {
  abstract readonly show: Show;
  readonly world: World;
  readonly random: Random;
  readonly level: Level;
  readonly Thing: Thing[] = [];
  outcome: Status['outcome'] = 'playing';
  seconds = 0;
  health = STARTING_BAR;
  joy = STARTING_BAR;
  score = 0;
  streak = 0;
  bestStreak = 0;
  caught = 0;
  missed = 0;
  shielded = false;
  /** The seconds left of a coffee rush, of the flu, and of mercy after a hit. */
  readonly left = { rush: 0, sick: 0, safe: 0 };
  readonly runner = { x: FIELD.width / 2, goal: FIELD.width / 2, keySpeed: 0, speed: 0 };
  /** `x` is where the last good thing fell. */
  readonly rain = { nextAt: 0, x: FIELD.width / 2 };
  /** The good things to come, from the last. */
  deck: Kind[] = ['pizza', 'yarn', 'sleep'];

  constructor(seed: number, difficulty: Difficulty) {
    this.world = createGameWorld(seed);
    this.random = createRandom(seed);
    this.level = LEVELS[difficulty];
  }
}

/** Field by field, as this runs several times a step and spreading is far slower. */
export function fallingThings({ world, Thing }: Semester): Falling[] {
  const { x, y } = world.Position;
  return entitiesWith(world, Thing).map((entity) => {
    const { kind, droppedAt } = Thing[entity];
    return { entity, kind, droppedAt, x: x[entity], y: y[entity] };
  });
}

export function multiplier({ streak, left }: Semester): number {
  const forStreak = Math.min(MULTIPLE.most, 1 + Math.floor(streak / MULTIPLE.streak));
  return left.rush > 0 ? forStreak * MULTIPLE.rush : forStreak;
}

export function gradeOf({ caught, missed }: Semester): Grade {
  return GRADES[GRADE_SHARES.filter((share) => caught >= share * (caught + missed)).length];
}
