import { type Cell, gridOf } from '../../rules/grid';
import type { RuleSet } from '../../rules/rule-set';

/** Where a key takes the focus from `cell`, passing over holes; null for a key that moves nothing. */
export function cellAfterKey(rules: RuleSet, cell: Cell, key: string): Cell | null {
  const rows = rowsOf(rules);
  const row = rows.findIndex((cells) => cells.includes(cell));
  const inRow = rows[row];
  const toRow = (index: number): Cell => nearestIn(rows[index] ?? inRow, cell, rules.cols);
  const targets: Partial<Record<string, Cell>> = {
    ArrowLeft: inRow[inRow.indexOf(cell) - 1] ?? cell,
    ArrowRight: inRow[inRow.indexOf(cell) + 1] ?? cell,
    ArrowUp: toRow(row - 1),
    ArrowDown: toRow(row + 1),
    Home: inRow[0],
    End: inRow.at(-1),
    PageUp: toRow(0),
    PageDown: toRow(rows.length - 1),
  };
  return targets[key] ?? null;
}

/** The cells of each row that has any. */
export function rowsOf(rules: RuleSet): Cell[][] {
  const rows = Array.from({ length: rules.rows }, (): Cell[] => []);
  for (const cell of gridOf(rules).cells) rows[Math.floor(cell / rules.cols)].push(cell);
  return rows.filter((cells) => cells.length > 0);
}

export function middleCell(rules: RuleSet): Cell {
  const rows = rowsOf(rules);
  return nearestIn(rows[Math.floor(rows.length / 2)], Math.floor(rules.cols / 2), rules.cols);
}

function nearestIn(row: readonly Cell[], to: Cell, cols: number): Cell {
  const gap = (cell: Cell): number => Math.abs((cell % cols) - (to % cols));
  return row.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best));
}
