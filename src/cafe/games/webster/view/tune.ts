import type { Tune } from '../../../../core/sound';

/** A moonlit waltz in D minor, whose phrases dip and rise like a swing. */
export const TUNE: Tune = {
  tempo: 156,
  key: 'F',
  tracks: [
    {
      instrument: 'bass',
      beatsPerStep: 1,
      level: 0.75,
      notes: `D2 - . | A2 - . | G2 - . | D2 - . | Bb2 - . | F2 - . | G2 - . | A2 G2 E2 |
        F2 - . | C3 - . | Bb2 - . | F2 - . | G2 - . | D2 - . | A2 - . | D2 A2 C#3`,
    },
    {
      instrument: 'keys',
      beatsPerStep: 1,
      level: 0.35,
      pan: -0.3,
      notes: `. F3+A3 A3+D4 | . F3+A3 A3+D4 | . G3+Bb3 Bb3+D4 | . F3+A3 A3+D4 |
        . F3+Bb3 Bb3+D4 | . F3+A3 A3+C4 | . G3+Bb3 Bb3+E4 | . G3+A3 A3+C#4 |
        . F3+A3 A3+C4 | . G3+C4 C4+E4 | . F3+Bb3 Bb3+D4 | . F3+A3 A3+C4 |
        . G3+Bb3 Bb3+D4 | . F3+A3 A3+D4 | . G3+A3 A3+C#4 | F3+A3+D4 - .`,
    },
    {
      instrument: 'pluck',
      beatsPerStep: 0.5,
      level: 0.55,
      pan: 0.2,
      notes: `A5 - F5 D5 A4 D5 | F5 - A5 - . . | Bb5 - G5 D5 Bb4 D5 | A5 - - - . . |
        F5 - D5 Bb4 D5 F5 | C6 - A5 - F5 - | G5 F5 E5 D5 E5 G5 | E5 - - - C#5 - |
        C5 F5 A5 - C6 - | G5 - E5 C5 E5 G5 | D6 - Bb5 F5 Bb5 D6 | C6 - - - . A5 |
        Bb5 - G5 D5 G5 Bb5 | A5 - F5 D5 F5 A5 | G5 - E5 - C#5 E5 | D5 - - - . .`,
    },
    { instrument: 'bell', beatsPerStep: 3, level: 0.22, pan: 0.5, notes: '. A5 . D6 . . .' },
    { instrument: 'kick', beatsPerStep: 1, level: 0.5, notes: 'x . .' },
    { instrument: 'hat', beatsPerStep: 0.5, level: 0.25, notes: '. . x . x . . . x . x x' },
  ],
};
