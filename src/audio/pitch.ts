// A pitch is a MIDI number: 60 is middle C, and 1 is a semitone.
import type { KeyName } from '../core/sound';

export const OCTAVE = 12;
const CONCERT_A = { pitch: 69, hertz: 440 };
/** The semitones of an octave from C, with the black keys blank. */
const LETTERS = 'C D EF G A B';
const ACCIDENTALS: Readonly<Record<string, number>> = { '': 0, '#': 1, b: -1 };
/** No two of these clash, so an effect fits whatever chord it lands on. */
const PENTATONIC = [0, 2, 4, 7, 9];
export const DEGREES_PER_OCTAVE = PENTATONIC.length;
/** A3: effects start in the octave above it, about as low as a phone's speaker reaches. */
const LOWEST_TONIC = 57;

export function hertzOf(pitch: number): number {
  return CONCERT_A.hertz * 2 ** ((pitch - CONCERT_A.pitch) / OCTAVE);
}

/** Reads a name such as `F#4`, and throws on anything else. */
export function parsePitch(name: string): number {
  const match = /^([A-G])([#b]?)([0-8])$/.exec(name);
  if (!match) throw new Error(`Not a note: ${name}`);
  const [, letter, accidental, octave] = match;
  return (Number(octave) + 1) * OCTAVE + LETTERS.indexOf(letter) + ACCIDENTALS[accidental];
}

export function tonicOf(key: KeyName): number {
  return LOWEST_TONIC + ((parsePitch(`${key}4`) - LOWEST_TONIC) % OCTAVE);
}

/** Semitones from the tonic to a degree of the major pentatonic scale, in any octave. */
export function semitonesOf(degree: number): number {
  const octave = Math.floor(degree / DEGREES_PER_OCTAVE);
  return octave * OCTAVE + PENTATONIC[degree - octave * DEGREES_PER_OCTAVE];
}
