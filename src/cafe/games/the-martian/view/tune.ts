import type { Tune } from '../../../../core/sound';

/** A space western in D Dorian: a whistled air over a galloping bass. */
export const TUNE: Tune = {
  tempo: 116,
  key: 'C',
  tracks: [
    {
      instrument: 'bass',
      beatsPerStep: 0.5,
      level: 0.8,
      notes: `D2 . D2 D2 A2 . D2 D2 | G2 . G2 G2 D3 . G2 G2 | D2 . D2 D2 A2 . D2 E2 |
        C2 . C2 C2 G2 . C2 E2 | F2 . F2 F2 C3 . F2 F2 | G2 . G2 G2 D3 . G2 G2 |
        A2 . A2 A2 E2 . G2 A2 | D2 . D2 D2 A2 G2 F2 E2`,
    },
    {
      instrument: 'pad',
      beatsPerStep: 4,
      level: 0.45,
      notes:
        'F3+A3+D4 | G3+B3+D4 | F3+A3+D4 | G3+C4+E4 | A3+C4+F4 | G3+B3+D4 | A3+C4+E4 | F3+A3+D4',
    },
    {
      instrument: 'keys',
      beatsPerStep: 0.5,
      level: 0.55,
      pan: -0.2,
      notes: `D4 - A4 - D5 - - C5 | B4 - G4 B4 - - . . | A4 - F4 A4 D5 - E5 F5 | E5 - - C5 G4 - . . |
        A4 - C5 - F5 - - E5 | D5 - B4 D5 G5 - - . | E5 - A5 G5 E5 - C5 E5 | D5 - - - . . . .`,
    },
    {
      instrument: 'bell',
      beatsPerStep: 0.5,
      level: 0.25,
      pan: 0.5,
      notes: '. . . . . . . . | . . . . . D6 A5 E6 | . . . . . . . .',
    },
    { instrument: 'kick', beatsPerStep: 0.5, level: 0.65, notes: 'x . . x x . . .' },
    { instrument: 'snare', beatsPerStep: 1, level: 0.35, notes: '. x . x' },
    { instrument: 'hat', beatsPerStep: 0.25, level: 0.28, notes: 'x . x x' },
  ],
};
