import type { Tune } from '../../../../core/sound';

const SWING = 0.28;

/** A tiptoeing swing in D minor, over a walking bass. */
export const TUNE: Tune = {
  tempo: 156,
  key: 'F',
  tracks: [
    {
      instrument: 'bass',
      beatsPerStep: 1,
      level: 0.8,
      notes: `D2 F2 A2 C#3 | D3 A2 F2 F#2 | G2 Bb2 D3 Bb2 | A2 G2 F2 E2 |
        D2 F2 A2 B2 | Bb2 F2 D2 G#2 | A2 C#3 E3 A2 | D3 A2 D2 C#2`,
    },
    {
      instrument: 'keys',
      beatsPerStep: 1,
      level: 0.35,
      pan: 0.3,
      notes: `. F3+A3+D4 . F3+A3+D4 | . F3+A3+D4 . F#3+A3+C4 | . G3+Bb3+D4 . G3+Bb3+E4 |
        . G3+A3+C#4 . G3+A3+C#4 | . F3+A3+D4 . F3+B3+D4 | . F3+Bb3+D4 . F3+G#3+D4 |
        . G3+A3+C#4 . G3+C#4+E4 | . F3+A3+D4 . .`,
    },
    {
      instrument: 'pluck',
      beatsPerStep: 0.5,
      level: 0.6,
      pan: -0.2,
      swing: SWING,
      notes: `A4 . D5 . F5 E5 D5 . | G#4 A4 . F5 . . D5 . | Bb4 . D5 . G5 F5 E5 D5 | C#5 E5 . A4 . . . . |
        A4 . D5 . F5 G5 G#5 A5 | . F5 D5 . Bb4 . D5 F5 | E5 . A5 . G5 E5 C#5 E5 | D5 . . A4 D5 . . . |
        A5 G#5 A5 . F5 . D5 . | A5 G#5 A5 . C6 . A5 . | Bb5 A5 G5 . D5 . G5 Bb5 | A5 . E5 . C#5 . . . |
        D5 E5 F5 G5 A5 . B5 . | Bb5 . F5 D5 . F5 G#5 . | A5 . . E5 G5 F5 E5 C#5 | D5 . . . . . . .`,
    },
    {
      instrument: 'bell',
      beatsPerStep: 2,
      level: 0.25,
      pan: 0.5,
      notes: '. . | . . | . . | . E6 | . . | . . | . . | . D6',
    },
    { instrument: 'kick', beatsPerStep: 1, level: 0.55, notes: 'x . x .' },
    { instrument: 'snare', beatsPerStep: 1, level: 0.25, notes: '. x . x' },
    { instrument: 'hat', beatsPerStep: 0.5, level: 0.3, swing: SWING, notes: 'x . x x' },
  ],
};
