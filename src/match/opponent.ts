import type { Level } from '../core/levels';
import type { Cell } from '../rules/grid';
import type { Position } from '../rules/position';

export type Cancel = () => void;

/** The port through which a computer's move is asked for. */
export interface Opponent {
  /**
   * Calls `onMove` once, unless cancelled first. `movetime` caps the level's milliseconds, and a
   * `rating` plays in place of the level.
   */
  think(
    position: Position,
    level: Level,
    onMove: (cell: Cell) => void,
    movetime?: number,
    rating?: number,
  ): Cancel;
}
