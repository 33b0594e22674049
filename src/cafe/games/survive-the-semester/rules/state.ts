import type { EntityId } from 'bitecs';
import { createRandom, type Random } from '../../../core/random';
import { type CatActor, createCatActor } from '../../../engine/cat-actor';
import { entitiesWith } from '../../../engine/entities';
import { createGameWorld } from '../../../engine/world';
import { type Difficulty, FIELD, type GameState, type Status } from '../../game';
import type { Bars, Kind } from './kinds';
import { CAT, type Level, LEVELS, STARTING_BAR } from './tuning';

export interface Thing {
  readonly kind: Kind;
  /** The first of its kind, which wears its name. */
  readonly tagged: boolean;
}

export interface Semester extends GameState, Bars {
  readonly random: Random;
  readonly level: Level;
  readonly Thing: Thing[];
  readonly cat: CatActor;
  outcome: Status['outcome'];
  seconds: number;
  secondsSinceEnd: number;
  score: number;
  streak: number;
  bestStreak: number;
  caught: number;
  missed: number;
  shielded: boolean;
  /** The seconds left of a coffee rush, of the flu, and of mercy after a hit. */
  readonly left: { rush: number; sick: number; safe: number };
  readonly run: { goal: number; keySpeed: number; speed: number };
  /** `x` is where the last good thing fell; `deck` holds the ones to come. */
  readonly rain: { nextAt: number; x: number; deck: Kind[]; readonly seen: Set<Kind> };
  /** For looks alone: 0 in quiet weeks, easing to 1 in exams. */
  tension: number;
}

export function createSemester(seed: number, difficulty: Difficulty): Semester {
  const world = createGameWorld(seed);
  const x = FIELD.width / 2;
  return {
    world,
    random: createRandom(seed),
    level: LEVELS[difficulty],
    Thing: [],
    cat: { ...createCatActor(world, 'mochi', 'calm'), x, y: CAT.y, size: CAT.size, presence: 0.3 },
    outcome: 'playing',
    seconds: 0,
    secondsSinceEnd: 0,
    health: STARTING_BAR,
    joy: STARTING_BAR,
    score: 0,
    streak: 0,
    bestStreak: 0,
    caught: 0,
    missed: 0,
    shielded: false,
    left: { rush: 0, sick: 0, safe: 0 },
    run: { goal: x, keySpeed: 0, speed: 0 },
    rain: { nextAt: 0, x, deck: ['pizza', 'yarn', 'sleep'], seen: new Set() },
    tension: 0,
  };
}

/** A copy, so that things may be removed on the way through it. */
export function fallingThings(state: Semester): EntityId[] {
  return entitiesWith(state.world, state.Thing);
}
