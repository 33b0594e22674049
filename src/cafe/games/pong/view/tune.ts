import type { Tune } from '../../../../core/sound';

/** An alley-cat swing in G minor. Two voices bat a phrase from ear to ear, and end it together. */
export const TUNE: Tune = {
  tempo: 144,
  key: 'Bb',
  tracks: [
    {
      instrument: 'bass',
      beatsPerStep: 1,
      level: 0.8,
      notes: `G2 Bb2 D3 Db3 | C3 Eb3 G2 A2 | F2 A2 C3 B2 | Bb2 D3 F3 E3 |
        Eb3 Bb2 G2 Bb2 | A2 C3 Eb3 A2 | D3 A2 F#2 A2 | G2 D3 D2 F#2`,
    },
    {
      instrument: 'keys',
      beatsPerStep: 0.5,
      level: 0.35,
      swing: 0.3,
      notes: `Bb3+D4+G4 - . Bb3+D4+G4 . . . . | Bb3+Eb4+G4 - . Bb3+Eb4+G4 . . . . |
        A3+Eb4+F4 - . A3+Eb4+F4 . . . . | A3+D4+F4 - . A3+D4+F4 . . . . |
        G3+Bb3+D4 - . G3+Bb3+D4 . . . . | G3+C4+Eb4 - . G3+C4+Eb4 . . . . |
        F#3+C4+D4 - . F#3+C4+D4 . . . . | G3+Bb3+D4 - . . F#3+C4+D4 - . .`,
    },
    {
      instrument: 'pluck',
      beatsPerStep: 0.5,
      level: 0.5,
      pan: -0.45,
      swing: 0.3,
      notes: `G4 Bb4 D5 G5 . F5 D5 . | . . . . . . . . | F4 A4 C5 F5 . Eb5 C5 . | . . . . . . . . |
        G5 . Eb5 . . . . . | Eb5 . C5 . . . . . | D5 . F#5 . A5 . F#5 . | G5 - . . . . . D4`,
    },
    {
      instrument: 'chip',
      beatsPerStep: 0.5,
      level: 0.32,
      pan: 0.45,
      swing: 0.3,
      notes: `. . . . . . . . | Eb5 D5 C5 G4 . Bb4 C5 - | . . . . . . . . | D5 C5 Bb4 F4 . A4 Bb4 - |
        . . . . D5 Bb4 G4 . | . . . . C5 A4 G4 . | . A4 . C5 . D5 . C5 | Bb4 - . . D5 Db5 C5 .`,
    },
    { instrument: 'kick', beatsPerStep: 1, level: 0.6, notes: 'x . x .' },
    { instrument: 'snare', beatsPerStep: 1, level: 0.3, notes: '. x . x' },
    { instrument: 'hat', beatsPerStep: 0.5, level: 0.3, swing: 0.3, notes: 'x . x x' },
  ],
};
