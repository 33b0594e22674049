import type { MoveOrder } from '../ai/choose-move';
import type { Cell } from '../rules/grid';
import type { Position } from '../rules/position';

export type Question = {
  readonly kind: 'move';
  readonly position: Position;
  readonly order: MoveOrder;
};

/** `last` frees the worker for the next question. */
export type Answer = { readonly kind: 'move'; readonly cell: Cell; readonly last: true };
