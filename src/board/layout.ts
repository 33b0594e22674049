import type { Look } from '../core/draw-list';
import type { Point, Rect } from '../core/geometry';
import type { Cell } from '../rules/grid';
import type { Geometry } from './geometry';

/** Where the board lies in the window. Neighbours are `pitch` apart. */
export interface Layout extends Point {
  readonly geometry: Geometry;
  pitch: number;
}

export function fitLayout(layout: Layout, room: Rect): void {
  layout.x = room.x;
  layout.y = room.y;
  layout.pitch = room.width / layout.geometry.width;
}

export function cellX({ x, geometry, pitch }: Layout, cell: Cell): number {
  return x + geometry.centres[cell].x * pitch;
}

export function cellY({ y, geometry, pitch }: Layout, cell: Cell): number {
  return y + geometry.centres[cell].y * pitch;
}

export function cellCentre(layout: Layout, cell: Cell): Point {
  return { x: cellX(layout, cell), y: cellY(layout, cell) };
}

/** From -1 at the left edge to 1 at the right. */
export function cellPan({ geometry: { centres, width } }: Layout, cell: Cell): number {
  return ((centres[cell].x - 0.5) / (width - 1)) * 2 - 1;
}

/** Gives a look the outline of a cell, `size` times the pitch across. */
export function shapeAsCell(look: Look, { geometry, pitch }: Layout, size: number): void {
  const isSquare = geometry.outline === 'square';
  look.shape = isSquare ? 'box' : 'hexagon';
  look.width = pitch * size;
  look.height = look.width * geometry.cellHeight;
  look.corner = pitch * (isSquare ? 0.19 : 0.15);
}
