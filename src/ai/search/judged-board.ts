import type { Cell } from '../../rules/grid';
import type { WorthTables } from '../evaluation/worth-tables';
import type { TwoSidedBoard, TwoSidedPosition } from '../two-sided-board';

/** All that the search knows of a board: its rules, and an evaluation that follows the moves. */
export interface JudgedBoard {
  /** The bare rules. A move played there must be undone there. */
  readonly bare: TwoSidedBoard;
  /** By cell: EMPTY, `readyKind`, or something else. */
  readonly kinds: Uint8Array;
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
  readyKind(seat: number): number;
  /** Whether the seat to move may not play there. */
  isBarred(cell: Cell, mover: number): boolean;
  touchesRival(cell: Cell, mover: number): boolean;
  touchesReadyRival(cell: Cell, mover: number): boolean;
}
