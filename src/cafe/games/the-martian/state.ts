import type { Point } from '../../../core/geometry';
import { type CatActor, createCatActor } from '../../../engine/cat-actor';
import { createGameWorld } from '../../../engine/world';
import type { Difficulty, GameState } from '../../game';
import { type Motion, parkedAt, type Road } from './drive';
import type { Move } from './formations';
import type { Hazard } from './hazards';
import { createPlanner, type Planner } from './planner';
import { Terrain } from './terrain';
import { CHALLENGES, PEDALS, ROVER } from './tuning';

export interface Obstacle extends Hazard {
  /** The smallest gap so far; a near miss is judged once the rover has gone by. */
  closest: number;
}

/** The resources of one stretch, which are judged together when the last has gone. */
export interface Line {
  left: number;
  taken: number;
  missed: boolean;
  /** A fish makes up for any crystals that were left for its sake. */
  redeemed: boolean;
}

export interface Resource extends Point {
  readonly kind: 'crystal' | 'fish';
  readonly line: Line;
}

/** How the body rides on its springs, which is for looks alone. */
export interface Pose {
  angle: number;
  sag: number;
  sagSpeed: number;
}

export interface Martian extends GameState, Road {
  readonly planner: Planner;
  readonly Obstacle: Obstacle[];
  readonly Resource: Resource[];
  readonly rover: Motion;
  readonly pose: Pose;
  readonly driver: CatActor;
  /** Where each move is first needed, for a sign that names it. */
  readonly lessons: Map<Move, Point>;
  wasHeld: boolean;
  /** The speed, as a multiple of what it would be with neither pedal down. */
  pace: number;
  score: number;
  chain: number;
  bestChain: number;
  gathered: number;
  crash: { readonly into: Hazard; seconds: number } | null;
}

export function createState(seed: number, difficulty: Difficulty): Martian {
  const world = createGameWorld(seed);
  const road = { terrain: new Terrain(seed), challenge: CHALLENGES[difficulty] };
  world.camera.scroll.x = -ROVER.screenX;
  return {
    ...road,
    world,
    planner: createPlanner(road, seed),
    Obstacle: [],
    Resource: [],
    rover: parkedAt(road, 0),
    pose: { angle: 0, sag: 0, sagSpeed: 0 },
    driver: createCatActor(world, 'comet', 'calm'),
    lessons: new Map(),
    wasHeld: false,
    pace: 1,
    score: 0,
    chain: 1,
    bestChain: 1,
    gathered: 0,
    crash: null,
  };
}

export function isBoosting({ pace }: Martian): boolean {
  return pace > PEDALS.doubling;
}

/** Where across the field the rover is. */
export function screenXOf({ pace }: Martian): number {
  return ROVER.screenX + (pace - 1) * PEDALS.lunge;
}
