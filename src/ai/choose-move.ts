import type { Level } from '../core/levels';
import { createRandom } from '../core/random';
import type { Cell } from '../rules/grid';
import type { Position } from '../rules/position';
import { mediumMove } from './medium';

export interface MoveOrder {
  readonly level: Level;
  readonly seed: number;
  /** In milliseconds. Like `depth`, it caps the level's own budget. */
  readonly movetime?: number;
  readonly depth?: number;
}

export interface Choice {
  readonly cell: Cell;
  /** Missing where the level did not search. */
  readonly search?: { readonly depth: number; readonly nodes: number };
}

export function chooseMove(position: Position, order: MoveOrder, _now: () => number): Choice {
  return { cell: mediumMove(position, createRandom(order.seed)) };
}
