import type { Input } from '../core/arcade-input';
import type { Color } from '../core/color';
import type { DrawList } from '../core/draw-list';
import type { Drawing } from '../core/drawing';
import type { Cue, Tune } from '../core/sound';
import type { World } from '../engine/world';

/** Every game and room is this size in its own units, with the origin at the top left. */
export const FIELD = { width: 360, height: 600 } as const;
export const STEP_SECONDS = 1 / 60;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a cabinet shows without loading its game: the default export of `games/<id>/card.ts`. */
export interface Card {
  readonly title: string;
  readonly color: Color;
  readonly emblem: Drawing;
  /** `fastest` ranks wins alone, by the fewest seconds. The others rank any run, by the most. */
  readonly scoring: 'points' | 'fastest';
}

export interface Controls {
  /** One sentence each, for the instruction card. */
  readonly touch: string;
  readonly keys: string;
  /** Whether a finger on the field is a virtual stick. */
  readonly stick?: boolean;
  /** Shown under the field. `code` is the key that does the same, such as `Space`. */
  readonly buttons?: readonly {
    readonly id: string;
    readonly label: string;
    readonly code: string;
  }[];
}

/** One item of the strip above the field: a figure, or with `share` from 0 to 1, a bar. */
export interface Gauge {
  readonly label: string;
  readonly text: string;
  readonly share?: number;
  readonly color?: Color;
}

export interface Status {
  readonly outcome: 'playing' | 'won' | 'lost';
  /** Points; or seconds, where the fastest wins. */
  readonly score: number;
  readonly gauges: readonly Gauge[];
  /** Once it is over, a sentence on how it ended. */
  readonly ending: string;
}

export interface GameState {
  /** The host moves its entities by their velocities, and draws those that have a look. */
  readonly world: World;
}

/** The default export of `games/<id>/game.ts`. */
export interface CafeGame<State extends GameState = GameState> {
  readonly instructions: readonly string[];
  readonly controls: Controls;
  readonly tune: Tune;
  create(seed: number, options: { readonly difficulty: Difficulty }): State;
  /** Exactly STEP_SECONDS. It is still called for a moment after the end, with no input. */
  step(state: State, input: Input, cues: Cue[]): void;
  /** Adds whatever is no entity. It must change nothing. */
  paint(state: State, list: DrawList): void;
  status(state: State): Status;
}
