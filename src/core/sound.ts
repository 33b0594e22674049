export type CueName =
  | 'tap'
  | 'drop'
  | 'refuse'
  | 'topple'
  | 'steal'
  | 'win'
  | 'loss'
  | 'draw'
  // The café's games.
  | 'pickup'
  | 'hurt'
  | 'blast'
  | 'bonk'
  | 'levelUp'
  // The café itself.
  | 'door'
  | 'page'
  | 'brew'
  | 'purr';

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

/** The last three are drums, which ignore pitch. */
export type InstrumentName =
  'pad' | 'keys' | 'bell' | 'pluck' | 'chip' | 'bass' | 'kick' | 'snare' | 'hat';

export type KeyName = 'C' | 'Db' | 'D' | 'Eb' | 'E' | 'F' | 'Gb' | 'G' | 'Ab' | 'A' | 'Bb' | 'B';

/** One instrument's part. It loops at its own length, so unequal tracks keep meeting anew. */
export interface Track {
  readonly instrument: InstrumentName;
  /** How long one step lasts: 0.5 for eighth notes, 4 for whole bars. */
  readonly beatsPerStep: number;
  /**
   * Steps between spaces: a note (`F#4`, `Bb2`), a chord (`D4+A4`), a drum hit (`x`), a rest (`.`)
   * or a longer hold of the step before (`-`). Bar lines (`|`) are only for the reader.
   */
  readonly notes: string;
  /** From 0 to 1, which is the default. */
  readonly level?: number;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
  /** The share of a step by which every second step is late; 0.33 gives triplets. */
  readonly swing?: number;
}

/** A piece of looping music. */
export interface Tune {
  /** Beats a minute. */
  readonly tempo: number;
  /** The major key in which effects are played; a minor tune names its relative major. */
  readonly key: KeyName;
  readonly tracks: readonly Track[];
}
