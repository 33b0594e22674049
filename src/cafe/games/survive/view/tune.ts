import type { Tune } from '../../../../core/sound';

/** A chase in F sharp minor. */
export const TUNE: Tune = {
  tempo: 138,
  key: 'A',
  tracks: [
    {
      instrument: 'bass',
      beatsPerStep: 0.5,
      level: 0.8,
      notes: `F#2 F#2 F#3 F#2 . F#2 E3 F#2 | D2 D2 D3 D2 . D2 A2 D2 |
        A2 A2 A3 A2 . A2 E3 A2 | E2 E2 E3 E2 . E2 B2 C#3`,
    },
    {
      instrument: 'pad',
      beatsPerStep: 4,
      level: 0.5,
      notes: 'F#3+A3+C#4 | F#3+A3+D4 | E3+A3+C#4 | E3+G#3+B3',
    },
    {
      instrument: 'chip',
      beatsPerStep: 0.5,
      level: 0.4,
      pan: -0.2,
      notes: `C#5 - . F#5 - . E5 C#5 | D5 - . A4 - . B4 C#5 |
        E5 - . C#5 - . A5 G#5 | E5 - - B4 - - . . |
        C#5 - . F#5 - . G#5 A5 | B5 - . A5 - . F#5 D5 |
        E5 - C#5 E5 A5 - G#5 F#5 | G#5 - - - . . . .`,
    },
    {
      instrument: 'pluck',
      beatsPerStep: 0.5,
      level: 0.3,
      pan: 0.4,
      notes: 'F#4 A4 C#5 . E5 C#5 .',
    },
    { instrument: 'kick', beatsPerStep: 1, level: 0.7, notes: 'x x x x' },
    { instrument: 'snare', beatsPerStep: 1, level: 0.4, notes: '. x . x' },
    { instrument: 'hat', beatsPerStep: 0.25, level: 0.3, notes: '. . x . . . x x' },
  ],
};
