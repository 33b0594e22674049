import { distance, type Point } from '../../../../core/geometry';
import type { WallGrid } from '../../../../engine/darkness';
import { CELLS, COLUMNS, leads, type Links, pointOf, ROWS, Way } from './maze';

/** Light is traced on finer tiles: a hedge is one tile thick, and a path is three wide. */
export const TILES_PER_CELL = 4;
const TILE_COLUMNS = COLUMNS * TILES_PER_CELL + 1;
const TILE_ROWS = ROWS * TILES_PER_CELL + 1;
const WALL = 255;

export function wallsOf(paths: Links): WallGrid {
  const tiles = new Uint8Array(TILE_COLUMNS * TILE_ROWS).fill(WALL);
  for (const cell of CELLS) {
    const { x, y } = pointOf(cell);
    for (let down = 1; down <= TILES_PER_CELL; down++) {
      const inHedge = down === TILES_PER_CELL;
      if (inHedge && !leads(paths, cell, Way.down)) continue;
      const start = (y * TILES_PER_CELL + down) * TILE_COLUMNS + x * TILES_PER_CELL + 1;
      const goesOn = !inHedge && leads(paths, cell, Way.right);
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
