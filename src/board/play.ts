import { patch } from '../core/store';
import { withMove } from '../match/match';
import type { Cell } from '../rules/grid';
import { isLegal, isOver } from '../rules/position';
import { startCascade } from './cascade-system';
import { showRefusal } from './effects';
import type { Stage } from './stage';
import type { Table } from './table';

export function acceptsMoves(table: Table): boolean {
  return !table.view.get().busy && !isOver(table.match.get().position);
}

/** A person's tap: a move, a refusal that costs no turn, or nothing while the table is busy. */
export function tapCell(stage: Stage, table: Table, cell: Cell): void {
  if (!acceptsMoves(table)) return;
  if (isLegal(table.match.get().position, cell)) {
    makeMove(stage, table, cell);
  } else {
    showRefusal(stage, table, cell);
    patch(table.view, { refusal: { cell } });
  }
}

export function makeMove(stage: Stage, table: Table, cell: Cell): void {
  const match = withMove(table.match.get(), cell);
  table.match.set(match);
  if (match.lastMove) startCascade(stage, table, match.lastMove);
}
