import type { Tune } from '../../../../core/sound';

/** A tiptoe in E minor, with rests in which the bonks can answer. */
export const TUNE: Tune = {
  tempo: 126,
  key: 'G',
  tracks: [
    {
      instrument: 'pluck',
      beatsPerStep: 0.5,
      swing: 0.2,
      level: 0.7,
      notes: `E4 . G4 . B4 A4 G4 . | E5 . . B4 . . G4 . | A4 . C5 . E5 D5 C5 . | B4 . . F#4 . . . . |
        E4 . G4 . B4 A4 G4 . | G5 . E5 . D5 . B4 . | C5 . A4 . B4 A4 F#4 . | E4 . . B4 E5 . . .`,
    },
    {
      instrument: 'bass',
      beatsPerStep: 1,
      level: 0.8,
      notes: `E2 . B2 . | E2 . B2 G2 | A2 . E2 . | B2 . F#2 B2 |
        E2 . B2 . | G2 . D3 . | A2 . B2 . | E2 B2 E2 .`,
    },
    {
      instrument: 'keys',
      beatsPerStep: 1,
      level: 0.35,
      pan: -0.3,
      notes: `. G3+B3 . G3+B3 | . G3+B3 . G3+B3 | . A3+C4 . A3+C4 | . A3+B3 . F#3+B3 |
        . G3+B3 . G3+B3 | . B3+D4 . B3+D4 | . A3+C4 . A3+B3 | . G3+B3 . .`,
    },
    {
      instrument: 'bell',
      beatsPerStep: 2,
      level: 0.25,
      pan: 0.4,
      notes: '. . . B5 . . E6 . . . .',
    },
    { instrument: 'kick', beatsPerStep: 1, level: 0.6, notes: 'x . x .' },
    { instrument: 'hat', beatsPerStep: 0.5, level: 0.35, swing: 0.2, notes: '. . x . . . x x' },
  ],
};
