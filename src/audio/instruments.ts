import type { InstrumentName } from '../core/sound';

export type PatchName = InstrumentName | 'boop' | 'meow' | 'rustle' | 'steam' | 'purr';

/** Values passed through at even intervals, over `seconds` or else over the whole note. */
export interface Contour {
  readonly values: readonly number[];
  readonly seconds?: number;
}

/** How an instrument sounds. Its three times are time constants, in seconds. */
export interface Patch {
  /** The strength of each harmonic, from the fundamental up. */
  readonly harmonics: readonly number[] | 'noise';
  /** How many notes can sound at once. */
  readonly voices: number;
  readonly level: number;
  readonly attack: number;
  /** Left out, the note holds its level until it is released. */
  readonly decay?: number;
  readonly release: number;
  /** Played in place of the written pitch. */
  readonly fixedHertz?: number;
  /** In semitones from the note's pitch. */
  readonly bend?: Contour;
  readonly filter?: {
    readonly type: BiquadFilterType;
    readonly q: number;
    readonly hertz: Contour;
  };
}

export interface Note {
  readonly patch: PatchName;
  readonly pitch: number;
  /** On the audio clock. */
  readonly time: number;
  /** How long it is held before its release. */
  readonly seconds: number;
  readonly level: number;
  readonly pan: number;
  /** In place of the patch's own. */
  readonly release?: number;
}

/** Slow enough that a drum has died away before its wave of noise comes round again. */
const NOISE_HERTZ = 6;

export const PATCHES: Readonly<Record<PatchName, Patch>> = {
  pad: { harmonics: [1, 0.4, 0.16, 0.06], voices: 8, level: 0.04, attack: 0.7, release: 0.8 },
  keys: {
    harmonics: [1, 0.35, 0.1, 0.08],
    voices: 8,
    level: 0.08,
    attack: 0.004,
    decay: 0.6,
    release: 0.15,
  },
  bell: {
    harmonics: [1, 0.08, 0, 0.1],
    voices: 5,
    level: 0.1,
    attack: 0.003,
    decay: 0.5,
    release: 0.35,
  },
  pluck: {
    harmonics: [1, 0.55, 0.35, 0.2, 0.1],
    voices: 8,
    level: 0.1,
    attack: 0.001,
    decay: 0.15,
    release: 0.08,
    filter: { type: 'lowpass', q: 0, hertz: { values: [3000, 1500], seconds: 0.2 } },
  },
  chip: {
    harmonics: [1, 0, 0.33, 0, 0.18, 0, 0.1],
    voices: 3,
    level: 0.05,
    attack: 0.002,
    decay: 0.8,
    release: 0.02,
  },
  bass: {
    harmonics: [1, 0.5, 0.25, 0.12, 0.05],
    voices: 2,
    level: 0.08,
    attack: 0.012,
    decay: 2.5,
    release: 0.08,
  },
  kick: {
    harmonics: [1, 0.3, 0.1],
    voices: 1,
    level: 0.18,
    attack: 0.001,
    decay: 0.07,
    release: 0.04,
    fixedHertz: 55,
    bend: { values: [24, 0], seconds: 0.06 },
  },
  snare: {
    harmonics: 'noise',
    voices: 1,
    level: 0.4,
    attack: 0.001,
    decay: 0.045,
    release: 0.03,
    fixedHertz: NOISE_HERTZ,
    filter: { type: 'bandpass', q: 0.8, hertz: { values: [1800] } },
  },
  hat: {
    harmonics: 'noise',
    voices: 1,
    level: 0.14,
    attack: 0.001,
    decay: 0.018,
    release: 0.015,
    fixedHertz: NOISE_HERTZ,
    filter: { type: 'highpass', q: 0, hertz: { values: [5000] } },
  },
  /** A bubble, which scoops up into its pitch. */
  boop: {
    harmonics: [1, 0.45, 0.2, 0.08],
    voices: 3,
    level: 0.1,
    attack: 0.0015,
    decay: 0.07,
    release: 0.025,
    bend: { values: [-7, 0], seconds: 0.03 },
  },
  /** A mouth opening and closing is a resonance that rises and falls: "mee-a-ow". */
  meow: {
    harmonics: [1, 0.8, 0.7, 0.5, 0.35, 0.2, 0.1],
    voices: 2,
    level: 0.1,
    attack: 0.015,
    release: 0.03,
    bend: { values: [-4, 0, 0, 0, -1, -3] },
    filter: { type: 'lowpass', q: 7, hertz: { values: [800, 2600, 2200, 1600, 1100, 700] } },
  },
  rustle: {
    harmonics: 'noise',
    voices: 2,
    level: 0.16,
    attack: 0.02,
    release: 0.025,
    fixedHertz: NOISE_HERTZ,
    filter: { type: 'bandpass', q: 0.9, hertz: { values: [1800, 5200, 3000] } },
  },
  /** It outlasts its wave of noise, which the bend keeps from being heard as a beat. */
  steam: {
    harmonics: 'noise',
    voices: 1,
    level: 0.13,
    attack: 0.15,
    release: 0.12,
    fixedHertz: NOISE_HERTZ,
    bend: { values: [-12, -5, -9, 0] },
    filter: { type: 'bandpass', q: 1, hertz: { values: [900, 1600, 2800, 4200] } },
  },
  /** Equal harmonics make a train of pulses, slow enough to be heard one by one. */
  purr: {
    harmonics: Array.from({ length: 32 }, () => 1),
    voices: 2,
    level: 0.09,
    attack: 0.07,
    release: 0.07,
    fixedHertz: 25,
    bend: { values: [0, 1, -1] },
    filter: { type: 'lowpass', q: 2, hertz: { values: [450, 750, 500] } },
  },
};
