import type { Tune } from '../../../../core/sound';

/** A tiptoe in G minor, with a swung walking bass. */
export const TUNE: Tune = {
  tempo: 116,
  key: 'Bb',
  tracks: [
    {
      instrument: 'bass',
      beatsPerStep: 0.5,
      level: 0.75,
      swing: 0.25,
      notes: `G2 . Bb2 . D3 . C#3 D3 | G2 . F2 . D2 . F2 F#2 | Eb2 . G2 . Bb2 . A2 G2 |
        D2 . F#2 . A2 . D3 . | C3 . G2 . Eb2 . G2 A2 | Bb2 . G2 . D2 . G2 . |
        A2 . C3 . Eb3 . D3 C3 | D3 . A2 . D2 . E2 F#2`,
    },
    {
      instrument: 'pluck',
      beatsPerStep: 0.5,
      level: 0.55,
      swing: 0.25,
      pan: -0.25,
      notes: `. D5 . D5 Bb4 . G4 . | . . A4 Bb4 C#5 D5 . . | . Eb5 . Eb5 Bb4 . G4 . |
        . . F#4 A4 C5 A4 . . | G5 . Eb5 . C5 D5 Eb5 . | D5 . Bb4 . G4 A4 Bb4 . |
        . C5 . A4 . Eb5 . C#5 | D5 . . . D4 . . .`,
    },
    {
      instrument: 'pad',
      beatsPerStep: 4,
      level: 0.35,
      notes: `G3+Bb3+D4 | - | G3+Bb3+Eb4 | F#3+A3+D4 | G3+C4+Eb4 | G3+Bb3+D4 |
        A3+C4+Eb4 | F#3+A3+C4`,
    },
    {
      instrument: 'bell',
      beatsPerStep: 1,
      level: 0.25,
      pan: 0.45,
      notes: '. . . . | . . G5 D5 | . . . .',
    },
    { instrument: 'kick', beatsPerStep: 0.5, level: 0.45, swing: 0.25, notes: 'x x . . . . . .' },
    { instrument: 'hat', beatsPerStep: 0.5, level: 0.25, swing: 0.25, notes: '. . x . . . x x' },
  ],
};
