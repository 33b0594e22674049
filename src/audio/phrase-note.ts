import type { PatchName } from './instruments';

/** A note of an effect, in whatever key the music has. */
export interface PhraseNote {
  readonly patch: PatchName;
  /** Of the pentatonic scale: 0 is the tonic and 5 its octave. */
  readonly degree: number;
  /** Seconds after the cue. */
  readonly at: number;
  readonly seconds: number;
  readonly level: number;
  readonly release?: number;
}

export interface Occasion {
  readonly step: number;
  readonly count: number;
  /** Seconds since the same effect last sounded. */
  readonly gap: number;
  /** Seconds since it was last asked for, whether or not it sounded. */
  readonly lull: number;
}
