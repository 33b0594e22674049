import type { Tune } from '../../../../core/sound';

/** A swaggering march in D minor. */
export const DUNGEON_TUNE: Tune = {
  tempo: 144,
  key: 'F',
  tracks: [
    {
      instrument: 'chip',
      beatsPerStep: 0.5,
      level: 0.6,
      notes: `D5 - A4 D5 F5 - E5 D5 | C5 - G4 C5 E5 - . . | D5 - Bb4 D5 F5 - G5 F5 | E5 - - - A4 . A4 C#5 |
        D5 - A4 D5 F5 - G5 A5 | C6 - A5 F5 G5 - . . | Bb5 A5 G5 F5 E5 - C#5 E5 | D5 - - - . . . .`,
    },
    {
      instrument: 'chip',
      beatsPerStep: 0.5,
      level: 0.22,
      pan: 0.4,
      notes: `D4 F4 A4 F4 D4 F4 A4 F4 | C4 E4 G4 E4 C4 E4 G4 E4 | D4 F4 Bb4 F4 D4 F4 Bb4 F4 |
        C#4 E4 A4 E4 C#4 E4 A4 E4`,
    },
    {
      instrument: 'bass',
      beatsPerStep: 0.5,
      level: 0.75,
      notes: `D2 . D3 D2 . D2 A2 D3 | C2 . C3 C2 . C2 G2 C3 | Bb2 . Bb2 F2 . F2 Bb2 D3 |
        A2 . A2 E2 . E2 A2 C#3`,
    },
    { instrument: 'kick', beatsPerStep: 0.5, level: 0.6, notes: 'x . . x x . . .' },
    {
      instrument: 'snare',
      beatsPerStep: 0.5,
      level: 0.35,
      notes: '. . x . . . x . . . x . . x x x',
    },
    { instrument: 'hat', beatsPerStep: 0.5, level: 0.25, notes: '. x' },
  ],
};

export const HUSH_TUNE: Tune = {
  tempo: 40,
  key: 'F',
  tracks: [{ instrument: 'pad', beatsPerStep: 4, level: 0.15, notes: '. | F3 -' }],
};

/** The march's own melody, at well under half its pace, as a waltz in the major. */
export const PATH_TUNE: Tune = {
  tempo: 58,
  key: 'F',
  tracks: [
    {
      instrument: 'bell',
      beatsPerStep: 0.5,
      level: 0.4,
      pan: 0.15,
      notes: `D5 - - A4 D5 - | F5 - - - E5 D5 | C5 - - G4 C5 - | E5 - - - . . |
        D5 - - Bb4 D5 - | F5 - - - G5 F5 | E5 - - - - - | . . . . . . |
        D5 - - A4 D5 - | F5 - - - G5 A5 | C6 - - - A5 F5 | G5 - - - . . |
        Bb5 - A5 - G5 - | F5 - - - E5 - | F5 - - - - - | . . . . . .`,
    },
    {
      instrument: 'pad',
      beatsPerStep: 6,
      level: 0.55,
      notes: `Bb2+F3+D4 | A2+G3+C4 | G2+F3+Bb3 | C3+G3+E4 |
        Bb2+F3+D4 | A2+F3+C4 | G2+F3+Bb3 | F2+A3+C4`,
    },
    {
      instrument: 'keys',
      beatsPerStep: 1,
      level: 0.25,
      pan: -0.3,
      notes: 'F3 C4 F4 | . C4 . | G3 C4 G4 | . . .',
    },
  ],
};
