import type { Input } from '../core/arcade-input';
import type { CatId } from '../core/cats';
import type { Color } from '../core/color';
import type { DrawList } from '../core/draw-list';
import type { Drawing } from '../core/drawing';
import type { Point } from '../core/geometry';
import type { Message } from '../core/message';
import type { Cue, Tune } from '../core/sound';
import type { Sideways } from '../engine/camera';
import type { World } from '../engine/world';

export { FIELD } from '../engine/field';
export const STEP_SECONDS = 1 / 60;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The two ends of a phone that lies between two players: near is the bottom of the field. */
export const NEAR = 0;
export const FAR = 1;
export type Side = typeof NEAR | typeof FAR;

/** Where people sit in a duel. The computer takes an end that is free. */
export const SEATINGS = ['near', 'far', 'both'] as const;
/** `abreast` is what `both` becomes at a keyboard, where nobody reads upside down. */
export type Seating = (typeof SEATINGS)[number] | 'abreast';

/** A whole number that the player may set on the instruction card. */
export interface Dial {
  readonly id: string;
  readonly label: Message;
  /** The names of its two buttons. */
  readonly fewer: Message;
  readonly more: Message;
  readonly least: number;
  readonly most: number;
  readonly usual: number;
}

export interface Options {
  readonly difficulty: Difficulty;
  readonly seating: Seating;
  /** The value of each of the game's dials, by its id. */
  readonly dials: Readonly<Record<string, number>>;
  /** The score to beat, if there is one. */
  readonly best?: number;
}

/** What a cabinet shows without loading its game: the default export of `games/<id>/card.ts`. */
export interface Card {
  readonly title: Message;
  readonly color: Color;
  readonly emblem: Drawing;
  /** Whose face the result shows, if not Mochi's. */
  readonly star?: CatId;
  /**
   * `points` ranks any run, by the most; `fastest` ranks wins, by the fewest seconds; `streak`, for
   * a duel, ranks wins in a row against the computer. A `story` keeps the endings seen instead.
   */
  readonly scoring: 'points' | 'fastest' | 'streak' | 'story';
  /** A score in points with its unit, such as metres. */
  readonly withUnit?: (points: number) => Message;
  /** The titles of a story's endings, by their ids. */
  readonly endings?: Readonly<Record<string, Message>>;
}

export interface Controls {
  /** One sentence each, for the instruction card. */
  readonly touch: Message;
  readonly keys: Message;
  /** Whether a finger on the field is a virtual stick. */
  readonly stick?: boolean;
  /** Whether the card offers to steer by tilting the phone. */
  readonly tilt?: boolean;
  /** Shown under the field. `code` is the key that does the same, such as `Space`. */
  readonly buttons?: readonly {
    readonly id: string;
    readonly label: Message;
    readonly code: string;
  }[];
}

/** One item of the strip above the field: a figure, or with `share` from 0 to 1, a bar. */
export interface Gauge {
  readonly label: Message;
  readonly text: Message | number;
  readonly share?: number;
  readonly color?: Color;
}

/** A later part of a story, in which the host's own sound and dress change too. */
export interface Act {
  readonly tune: Tune;
  readonly color: Color;
  /** New labels for the buttons, by their ids. */
  readonly buttons: Readonly<Record<string, Message>>;
}

/** Sentences, which the host shows as real text over the foot of the field. */
export interface Caption {
  readonly speaker?: Message;
  readonly text: Message;
}

export interface Status {
  readonly outcome: 'playing' | 'won' | 'lost';
  /** Points; or seconds, where the fastest wins. */
  readonly score: number;
  readonly gauges: readonly Gauge[];
  /** Once it is over, a sentence on how it ended. */
  readonly ending?: Message;
  /** In place of the result's usual heading. */
  readonly headline?: Message;
  /** Which of a story's endings was reached. */
  readonly endingId?: string;
  /** Who won a duel. */
  readonly winner?: Side;
  /** In a duel, the far player's gauges; `gauges` are then the near one's. */
  readonly farGauges?: readonly Gauge[];
  readonly caption?: Caption;
  /** Compared by identity, so make each once. */
  readonly act?: Act;
}

export interface GameState {
  /** The host moves its entities by their velocities, and draws those that have a look. */
  readonly world: World;
}

/** The default export of `games/<id>/game.ts`. */
export interface CafeGame<State extends GameState = GameState> {
  readonly instructions: readonly Message[];
  readonly controls: Controls;
  readonly tune: Tune;
  readonly dials?: readonly Dial[];
  /** What becomes of the field in a wide window. Without it, it stands in the middle. */
  readonly sideways?: Sideways;
  /** Whatever moves and is no entity. Like entities, these are drawn on their way between steps. */
  movers?(state: State): readonly Point[];
  create(seed: number, options: Options): State;
  /** Exactly STEP_SECONDS. It is still called for a moment after the end, with no input. */
  step(state: State, input: Input, cues: Cue[]): void;
  /** Adds whatever is no entity. It must change nothing. */
  paint(state: State, list: DrawList): void;
  status(state: State): Status;
}
