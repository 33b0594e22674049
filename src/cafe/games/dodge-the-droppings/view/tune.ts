import type { Tune } from '../../../../core/sound';

/** Synthwave in F sharp minor, with a bell for the birds. */
export const TUNE: Tune = {
  tempo: 120,
  key: 'A',
  tracks: [
    {
      instrument: 'pad',
      beatsPerStep: 4,
      level: 0.6,
      notes: 'F#3+A3+C#4+E4 | D3+A3+C#4+F#4 | A3+C#4+E4 | E3+G#3+B3+F#4',
    },
    {
      instrument: 'bass',
      beatsPerStep: 0.5,
      level: 0.7,
      notes: `F#2 F#2 F#3 F#2 F#2 F#3 F#2 E2 | D2 D2 D3 D2 D2 D3 D2 E2 |
        A2 A2 A3 A2 A2 A3 A2 F#2 | E2 E2 E3 E2 E2 E3 G#2 E2`,
    },
    {
      instrument: 'pluck',
      beatsPerStep: 0.5,
      level: 0.55,
      pan: -0.2,
      notes: `C#5 - . A4 . C#5 E5 . | F#5 - - E5 . C#5 A4 . | E5 - . C#5 . B4 A4 . | B4 - - . G#4 A4 B4 . |
        C#5 - . A4 . C#5 F#5 . | A5 - - F#5 . E5 D5 . | C#5 . E5 . C#5 B4 A4 . | G#4 - B4 - E4 - . .`,
    },
    {
      instrument: 'bell',
      beatsPerStep: 0.25,
      level: 0.25,
      pan: 0.4,
      notes: `${'. '.repeat(44)}E6 F#6 . C#6`,
    },
    { instrument: 'kick', beatsPerStep: 1, level: 0.7, notes: 'x x x x' },
    { instrument: 'snare', beatsPerStep: 1, level: 0.5, notes: '. x . x' },
    { instrument: 'hat', beatsPerStep: 0.25, level: 0.3, notes: '. . x . . . x x' },
  ],
};
