import type { Color } from '../core/color';
import type { Measure, Point } from '../core/geometry';
import type { Scene } from '../engine/scene';
import { createGameWorld, type World } from '../engine/world';
import type { CatSpot, CellState, Flight } from './components';
import type { Playback } from './playback';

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
  playback: Playback | null;
  /** The match behind the board on show. */
  table: { readonly runSystems: () => void; readonly isSearching: () => boolean } | null;
  /** Null until a board has been shown. */
  boardSystems: (() => void) | null;
  /** As a multiple of the normal speed. */
  chainSpeed: number;
  /** Whether the device can afford wide lights and an afterglow, which cover many pixels. */
  glows: boolean;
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
    playback: null,
    table: null,
    boardSystems: null,
    chainSpeed: 1,
    glows: true,
    atom: null,
    focus: { x: 0, y: 0 },
    celebration: null,
    veil: 0,
  });
}
