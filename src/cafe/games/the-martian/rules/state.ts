import type { Point } from '../../../../core/geometry';
import { createGameWorld } from '../../../../engine/world';
import type { Difficulty, GameState } from '../../../game';
import { type Motion, parkedAt, type Road } from './drive';
import type { Hazard, Move } from './hazards';
import { createPlanner, type Planner } from './planner';
import { Terrain } from './terrain';
import { CHALLENGES } from './tuning';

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
  /** It was left behind, and is now only scenery. */
  lost: boolean;
}

/** What the rules tell the view. */
export interface Show<State> {
  jump(state: State): void;
  landing(state: State, impact: number): void;
  region(state: State): void;
  pickup(state: State, resource: Resource, points: number): void;
  chain(state: State): void;
  brokenChain(state: State): void;
  nearMiss(state: State): void;
  crash(state: State, into: Hazard): void;
}

export interface Martian extends GameState, Road {
  readonly show: Show<this>;
  readonly planner: Planner;
  readonly Obstacle: Obstacle[];
  readonly Resource: Resource[];
  readonly rover: Motion;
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

export function createState(seed: number, difficulty: Difficulty): Omit<Martian, 'show'> {
  const road = { terrain: new Terrain(seed), challenge: CHALLENGES[difficulty] };
  return {
    ...road,
    world: createGameWorld(seed),
    planner: createPlanner(road, seed),
    Obstacle: [],
    Resource: [],
    rover: parkedAt(road, 0),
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
