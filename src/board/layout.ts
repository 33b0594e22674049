import type { Point, Rect } from '../core/geometry';
import type { Cell } from '../rules/grid';

/** Where the board lies in the window. Cells are square, and `pitch` apart. */
export interface Layout extends Point {
  readonly cols: number;
  pitch: number;
}

export function fitLayout(layout: Layout, room: Rect): void {
  layout.x = room.x;
  layout.y = room.y;
  layout.pitch = room.width / layout.cols;
}

export function cellX({ x, cols, pitch }: Layout, cell: Cell): number {
  return x + ((cell % cols) + 0.5) * pitch;
}

export function cellY({ y, cols, pitch }: Layout, cell: Cell): number {
  return y + (Math.floor(cell / cols) + 0.5) * pitch;
}

export function cellCentre(layout: Layout, cell: Cell): Point {
  return { x: cellX(layout, cell), y: cellY(layout, cell) };
}

/** From -1 at the left edge to 1 at the right. */
export function cellPan({ cols }: Layout, cell: Cell): number {
  return ((cell % cols) / (cols - 1)) * 2 - 1;
}
