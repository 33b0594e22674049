import type { Cell } from '../../rules/grid';
import type { WorthTables } from '../evaluation/worth-tables';
import type { TwoSidedBoard, TwoSidedPosition } from '../two-sided-board';

/** A move that topples nothing, one that topples, and one that topples into a rival's cell. */
export const QUIET = 0;
export const TOPPLE = 1;
export const STEAL = 2;
export type MoveKind = typeof QUIET | typeof TOPPLE | typeof STEAL;

/** All that the search knows of a board: its rules, and an evaluation that follows the moves. */
export interface JudgedBoard {
  /** The bare rules. A move played there must be undone there. */
  readonly bare: TwoSidedBoard;
  /** By cell, the index of its weight in a table. */
  readonly patterns: Int32Array;
  load(position: TwoSidedPosition): void;
  /** True on a wipe-out, which is not played, and so needs no `undo`. */
  play(cell: Cell): boolean;
  undo(): void;
  /** The table that judges a position `turn` moves into the loaded game, for the seat to move. */
  tableFor(turn: number, worths: WorthTables): Int16Array;
  worth(table: Int16Array): number;
  /** How `worth` would change if a cell that is not ready were played, without playing it. */
  quietChange(table: Int16Array, cell: Cell, mover: number): number;
  /** The first move of a kind that the seat to move has, from cell `from` on; else `bare.size`. */
  nextMove(kind: MoveKind, from: Cell): Cell;
  touchesReadyRival(cell: Cell, mover: number): boolean;
}
