import type { Mood } from '../art/cat';
import type { Color } from '../core/color';
import type { Point, Rect } from '../core/geometry';
import type { CatActor } from '../engine/cat-actor';
import type { Scene } from '../engine/scene';
import { createGameWorld, type World } from '../engine/world';
import type { CellState } from './cells';
import type { Flight } from './flights';
import type { Table } from './table';

/** Tells where in the window the page has left room for something that the canvas draws. */
export type Measure = () => Rect;

export interface CatSpot {
  readonly actor: CatActor;
  readonly measure: Measure;
  /** What the actor's presence moves towards. */
  presence: number;
  /** The faces of a chain that it has yet to rehearse. */
  readonly unrehearsed: Mood[];
}

export interface Celebration {
  readonly colors: readonly Color[];
  /** Seconds of confetti still to fall. */
  left: number;
}

/** The world of Critical Mass itself: space, the cats on show, and the board if there is one. */
export interface Stage extends World {
  readonly Cell: CellState[];
  readonly Flight: Flight[];
  readonly Cat: CatSpot[];
  /** While there is one, it is shown in place of all this. */
  scene: Scene | null;
  table: Table | null;
  /** Null until a board has been shown. */
  boardSystems: ((stage: Stage) => void) | null;
  /** As a multiple of the normal speed. */
  chainSpeed: number;
  /** The intro's orbiting grains. */
  atom: Measure | null;
  /** What the cats look at. */
  readonly focus: Point;
  celebration: Celebration | null;
  /** How far the window is dimmed behind a result, from 0 to 1. */
  veil: number;
}

export function createStage(seed: number): Stage {
  return Object.assign(createGameWorld(seed), {
    Cell: [],
    Flight: [],
    Cat: [],
    scene: null,
    table: null,
    boardSystems: null,
    chainSpeed: 1,
    atom: null,
    focus: { x: 0, y: 0 },
    celebration: null,
    veil: 0,
  });
}
