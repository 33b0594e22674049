import type { Color } from '../core/color';
import type { Point } from '../core/geometry';

/** The shader has room for this many. */
export const MOST_TORCHES = 2;

export interface Torch extends Point {
  /** The distance at which its light has faded to nothing. */
  reach: number;
  color: Color;
}

/** Square tiles, row by row: 255 for a wall, 0 for the open. Compared by identity, so never changed. */
export interface WallGrid {
  readonly columns: number;
  readonly rows: number;
  readonly tiles: Uint8Array;
}

/** Night over a grid of walls. It hides every layer below the veil, except where a torch shines. */
export interface Darkness {
  walls: WallGrid;
  /** The grid's top left corner. */
  readonly origin: Point;
  readonly tileSize: number;
  readonly color: Color;
  /** The light that falls everywhere, from 0 to 1. */
  ambient: number;
  readonly torches: readonly Torch[];
}
