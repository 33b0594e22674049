export type CueName = 'tap' | 'drop' | 'refuse' | 'topple' | 'steal' | 'win' | 'loss' | 'draw';

/** A request for one sound effect. */
export interface Cue {
  readonly name: CueName;
  /** Steps up the scale: the wave of a chain from 0, or the grains in the cell dropped on. */
  readonly step?: number;
  /** How many happened at once, such as the cells that toppled in one wave. */
  readonly count?: number;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
}
