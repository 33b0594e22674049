import type { Tune } from '../core/sound';

/**
 * The chords take 24 bars, and the three lines over them 19, 13 and 11, so the same meeting does
 * not come back for days. The lines keep to the pentatonic scale, which suits every chord.
 */
export const HOUSE_TUNE: Tune = {
  tempo: 72,
  key: 'D',
  tracks: [
    {
      instrument: 'pad',
      beatsPerStep: 8,
      level: 0.7,
      notes: `
        A3+E4+F#4 | A3+D4+F#4 | B3+D4+A4  | A3+D4+E4
        A3+D4+F#4 | B3+D4+G4  | B3+F#4+A4 | B3+E4+A4
        D4+F#4+B4 | D4+E4+A4  | B3+D4+F#4 | A3+D4+E4`,
    },
    {
      instrument: 'bass',
      beatsPerStep: 2,
      level: 0.5,
      notes: `
        D3 - - -   | B2 - - A2 | G2 - - - | A2 - - -
        F#2 - - -  | E2 - - F#2 | G2 - - - | A2 - - -
        B2 - - -   | F#2 - - - | G2 - - - | A2 - - -`,
    },
    {
      instrument: 'bell',
      beatsPerStep: 1,
      level: 0.65,
      pan: 0.25,
      notes: `
        . . . .    | . . A4 B4 | F#5 - - E5 | D5 - - -  | . . . .
        . B4 D5 E5 | A5 - F#5 - | E5 - - -  | . . . .   | . . . .
        B5 - A5 -  | F#5 - - A5 | E5 - D5 B4 | A4 - - - | . . . .
        . . E5 F#5 | B4 - - -  | . . . .    | . . . .`,
    },
    {
      instrument: 'keys',
      beatsPerStep: 0.5,
      level: 0.55,
      pan: -0.3,
      notes: `
        D4 - A4 - E5 - - - | . . . . . . . .    | . . . . . . . .
        . E4 A4 - B4 - - - | . . . . . . F#4 -  | A4 - - - . . . .
        . . . . . . . .    | D5 - B4 - F#4 - - - | . . . . . . . .
        . . . . . . . .    | . D4 E4 A4 - - D5 - | - - . . . . . .
        . . . . . . . .`,
    },
    {
      instrument: 'bell',
      beatsPerStep: 0.5,
      level: 0.16,
      pan: -0.6,
      notes: `
        . . . . . . . . | . . . . . . . . | . . . . . . . .    | . . . . . E6 . A5
        . . . . . . . . | . . . . . . . . | . . . . . . . .    | . . . . . . . .
        . B5 . F#6 . . . D6 | . . . . . . . . | . . . . . . . .`,
    },
  ],
};
