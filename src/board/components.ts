import type { Mood } from '../art/cat';
import type { Color } from '../core/color';
import type { Measure } from '../core/geometry';
import type { CatActor } from '../engine/cat-actor';
import type { Cell } from '../rules/grid';
import type { Seat } from '../rules/position';

/** How a cell looks at this instant. All but the first five run from 0 to 1. */
export interface CellState {
  readonly cell: Cell;
  readonly limit: number;
  grains: number;
  owner: Seat;
  /** Its last owner's, which it keeps while it fades. */
  color: Color;
  owned: number;
  ready: number;
  /** Set by a topple and slow to fade, so that fast waves make one steady glow. */
  heat: number;
  glow: number;
  swell: number;
  bump: number;
  refusal: number;
  pointed: number;
}

/** A grain on its way to a neighbour. It is kept in cells, so a resize in mid-air is harmless. */
export interface Flight {
  /** False while the entity waits in the pool. */
  airborne: boolean;
  from: Cell;
  /** NOWHERE for a grain that flat limits throw off the board, or into a hole. */
  to: Cell;
  direction: number;
  /** Whether it leaves one side of the board and enters at the other. */
  wraps: boolean;
  color: Color;
  /** How long the whole flight takes. */
  seconds: number;
  /** From 0 to 1. */
  progress: number;
}

export interface CatSpot {
  readonly actor: CatActor;
  readonly measure: Measure;
  /** What the actor's presence moves towards. */
  presence: number;
  /** The faces of a chain that it has yet to rehearse. */
  readonly unrehearsed: Mood[];
}
