import { type Cell, gridOf } from '../rules/grid';
import type { Board } from '../rules/position';
import { type RuleSet, VARIANTS } from '../rules/variant';

export const MAX_PLY = 64;

/** An unfinished position between seats a and b, where `played` also tells who is to move. */
export interface TwoSidedPosition extends Board {
  readonly rules: RuleSet;
  readonly played: number;
  /** The value of `played` at which cells are counted; 0 for never. */
  readonly lastTurn: number;
}

/** The rules of a two-seat game, as a stack of positions. Playing and undoing allocate nothing. */
export interface TwoSidedBoard {
  /** The number of places, holes included. */
  readonly size: number;
  /** The search raises it by one to pass. */
  played: number;
  readonly lastTurn: number;
  load(position: TwoSidedPosition): void;
  /** Plays a legal move, and tells whether it wipes the rival out. Either way `undo` follows. */
  play(cell: Cell): boolean;
  undo(): void;
  toppledInLastMove(cell: Cell): boolean;
  /** Valid straight after `undo`, while the position that was left still lies on the stack. */
  toppledInUndoneMove(cell: Cell): boolean;
  isReady(cell: Cell): boolean;
  /** Whether the cell is nobody's. */
  isVacant(cell: Cell): boolean;
  isLegal(cell: Cell): boolean;
  /** Whether the next move is a seat's first drop under `own`. */
  isFirstDrop(): boolean;
  /** Whether the turns have run out. */
  isCounted(): boolean;
  /** The cells of the seat to move, less its rival's. */
  lead(): number;
  /** Each `salt` gives an independent hash of the position and the turn. */
  hash(salt: number): number;
}

/** Whether bit planes can play it. They can start from any grains. */
export function isPlainRectangle(rules: RuleSet): boolean {
  const { cells, size } = gridOf(rules);
  return cells.length === size && !VARIANTS.some((variant) => rules[variant]);
}
