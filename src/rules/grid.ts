import type { RuleSet } from './rule-set';

/** A cell's index in reading order: 0 is a1. */
export type Cell = number;

export interface Grid {
  readonly size: number;
  readonly neighbours: readonly (readonly Cell[])[];
  /** The number of grains at which each cell is full. */
  readonly limit: readonly number[];
}

const FLAT_LIMIT = 4;
const grids = new Map<string, Grid>();

export function gridOf({ cols, rows, limits }: RuleSet): Grid {
  const key = `${cols}x${rows}${limits}`;
  let grid = grids.get(key);
  if (!grid) {
    const size = cols * rows;
    const neighbours = Array.from({ length: size }, (_, cell) => neighboursOf(cell, cols, rows));
    const limit = neighbours.map((around) => (limits === 'edge' ? around.length : FLAT_LIMIT));
    grid = { size, neighbours, limit };
    grids.set(key, grid);
  }
  return grid;
}

function neighboursOf(cell: Cell, cols: number, rows: number): Cell[] {
  const col = cell % cols;
  const row = Math.floor(cell / cols);
  const around: Cell[] = [];
  if (row > 0) around.push(cell - cols);
  if (col > 0) around.push(cell - 1);
  if (col < cols - 1) around.push(cell + 1);
  if (row < rows - 1) around.push(cell + cols);
  return around;
}
