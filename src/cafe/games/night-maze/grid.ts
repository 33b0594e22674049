import type { Point } from '../../../core/geometry';
import type { Pair } from '../../duel';

export const COLUMNS = 9;
export const ROWS = 13;
export const CELLS: readonly number[] = Array.from({ length: COLUMNS * ROWS }, (_, cell) => cell);

/** Quarter turns clockwise from the right. */
export type Way = 0 | 1 | 2 | 3;
export const RIGHT = 0;
export const DOWN = 1;
export const LEFT = 2;
export const UP = 3;
export const WAYS: readonly Way[] = [RIGHT, DOWN, LEFT, UP];
export const STRIDES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

const CELL_STRIDES = STRIDES.map(({ x, y }) => x + y * COLUMNS);
const UNREACHED = CELLS.map(() => Infinity);

/** For each cell, one bit for each way that leads out of it. */
export type Links = Uint8Array;

const MIDDLE = (COLUMNS - 1) / 2;
/** By the side that is the prey: it starts at its own end, and runs for the other. */
export const PREY_STARTS: Pair<number> = [cellAt(MIDDLE, ROWS - 2), cellAt(MIDDLE, 1)];
export const GATES: Pair<number> = [cellAt(MIDDLE, 0), cellAt(MIDDLE, ROWS - 1)];

export function cellAt(x: number, y: number): number {
  return Math.round(y) * COLUMNS + Math.round(x);
}

export function pointOf(cell: number): Point {
  return { x: cell % COLUMNS, y: Math.floor(cell / COLUMNS) };
}

export function opposite(way: Way): Way {
  return WAYS[(way + 2) % 4];
}

export function beside(cell: number, way: Way): number {
  return cell + CELL_STRIDES[way];
}

export function staysInside(cell: number, way: Way): boolean {
  const x = (cell % COLUMNS) + STRIDES[way].x;
  const next = beside(cell, way);
  return x >= 0 && x < COLUMNS && next >= 0 && next < CELLS.length;
}

export function leads(links: Links, cell: number, way: Way): boolean {
  return ((links[cell] >> way) & 1) === 1;
}

export function waysOut(links: Links, cell: number): Way[] {
  return WAYS.filter((way) => leads(links, cell, way));
}

export function setLink(links: Links, cell: number, way: Way, open: boolean): void {
  const set = (at: number, bit: number): void => {
    links[at] = open ? links[at] | bit : links[at] & ~bit;
  };
  set(cell, 1 << way);
  set(beside(cell, way), 1 << opposite(way));
}

/**
 * The steps from each cell to the nearest goal; Infinity where there is no way. With `until`, the
 * search stops at that cell, and knows only those that are nearer.
 */
export function stepsTo(goals: readonly number[], links: Links, until?: number): number[] {
  const steps = UNREACHED.slice();
  const queue = [...goals];
  for (const goal of goals) steps[goal] = 0;
  for (const cell of queue) {
    if (cell === until) break;
    for (const way of WAYS) {
      const from = cell - CELL_STRIDES[way];
      if (from < 0 || from >= steps.length) continue;
      if (steps[from] !== Infinity || !leads(links, from, way)) continue;
      steps[from] = steps[cell] + 1;
      queue.push(from);
    }
  }
  return steps;
}

export function stepsBetween(from: number, to: number, links: Links): number {
  return stepsTo([to], links, from)[from];
}

/** The way that leads a step nearer, if there is one. */
export function wayDown(steps: readonly number[], links: Links, cell: number): Way | undefined {
  return WAYS.find((way) => leads(links, cell, way) && steps[beside(cell, way)] < steps[cell]);
}
