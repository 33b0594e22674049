import type { MoveOrder } from '../ai/choose-move';
import type { Cell } from '../rules/grid';
import type { Position } from '../rules/position';

export interface MoveQuestion {
  readonly position: Position;
  readonly order: MoveOrder;
}

export interface MoveAnswer {
  readonly cell: Cell;
}
