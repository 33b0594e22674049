import type { Point } from './geometry';

/** What the player does during one step of a café game. Places are in the field's units. */
export interface Input {
  /** Where the mouse is, or the finger last was; null until either has been over the field. */
  readonly pointer: Point | null;
  /** True for a mouse, which points; false for a finger, which hides what it points at. */
  readonly hovering: boolean;
  /** Whether the pointer moved or came down in this step. */
  readonly pointed: boolean;
  /** How far the first finger has slid in this step. */
  readonly drag: Point;
  /** Where fingers or the mouse button came down in this step; there may be several. */
  readonly taps: readonly Point[];
  /** Whether a finger or the mouse button is down. */
  readonly touching: boolean;
  /** From the arrows, WASD, the virtual stick, a gamepad or tilt; no longer than 1. */
  readonly stick: Point;
  /** Names that went down in this step, once for each press: `left`, `right`, `up`, `down`, a button's id, or a key's code such as `KeyQ`. */
  readonly pressed: readonly string[];
  readonly held: readonly string[];
  /** Only where two people play: the far one's input. The rest is then the near one's alone. */
  readonly far?: Input;
}

export const NO_INPUT: Input = {
  pointer: null,
  hovering: false,
  pointed: false,
  drag: { x: 0, y: 0 },
  taps: [],
  touching: false,
  stick: { x: 0, y: 0 },
  pressed: [],
  held: [],
};
