import { distance, type Point } from '../../../core/geometry';
import type { WallGrid } from '../../../engine/darkness';
import { FIELD } from '../../game';
import { CELLS, COLUMNS, DOWN, leads, type Links, pointOf, RIGHT, ROWS } from './grid';

/** In the field's units. A hedge is one tile thick, and a path is three wide. */
export const CELL = 38;
const TILES_PER_CELL = 4;
export const TILE = CELL / TILES_PER_CELL;
const TILE_COLUMNS = COLUMNS * TILES_PER_CELL + 1;
const TILE_ROWS = ROWS * TILES_PER_CELL + 1;
const WALL = 255;

export const CENTRE: Point = { x: FIELD.width / 2, y: FIELD.height / 2 };
export const ORIGIN: Point = {
  x: CENTRE.x - (TILE_COLUMNS * TILE) / 2,
  y: CENTRE.y - (TILE_ROWS * TILE) / 2,
};

/** From cells to the field. */
export function placeOf({ x, y }: Point): Point {
  return {
    x: CENTRE.x + (x - (COLUMNS - 1) / 2) * CELL,
    y: CENTRE.y + (y - (ROWS - 1) / 2) * CELL,
  };
}

export function wallsOf(paths: Links): WallGrid {
  const tiles = new Uint8Array(TILE_COLUMNS * TILE_ROWS).fill(WALL);
  for (const cell of CELLS) {
    const { x, y } = pointOf(cell);
    for (let down = 1; down <= TILES_PER_CELL; down++) {
      const inHedge = down === TILES_PER_CELL;
      if (inHedge && !leads(paths, cell, DOWN)) continue;
      const start = (y * TILES_PER_CELL + down) * TILE_COLUMNS + x * TILES_PER_CELL + 1;
      const goesOn = !inHedge && leads(paths, cell, RIGHT);
      tiles.fill(0, start, start + TILES_PER_CELL - (goesOn ? 0 : 1));
    }
  }
  return { columns: TILE_COLUMNS, rows: TILE_ROWS, tiles };
}

/** Whether light passes between two points, given in cells, on the grid that the shader reads. */
export function isClear({ tiles }: WallGrid, from: Point, to: Point): boolean {
  const strides = Math.ceil(distance(from, to) * TILES_PER_CELL * 2);
  const tileOf = (cells: number): number => Math.round((cells + 0.5) * TILES_PER_CELL);
  for (let stride = 1; stride < strides; stride++) {
    const column = tileOf(from.x + ((to.x - from.x) * stride) / strides);
    const row = tileOf(from.y + ((to.y - from.y) * stride) / strides);
    if (tiles[row * TILE_COLUMNS + column] === WALL) return false;
  }
  return true;
}
