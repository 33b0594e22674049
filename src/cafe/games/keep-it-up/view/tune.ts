import type { Tune } from '../../../../core/sound';

/** A fairground waltz in G, whose phrases each bounce a little higher than the last. */
export const TUNE: Tune = {
  tempo: 168,
  key: 'G',
  tracks: [
    {
      instrument: 'bell',
      beatsPerStep: 1,
      level: 0.5,
      pan: -0.15,
      notes: `G4 B4 D5 | G5 - D5 | A4 C#5 E5 | A5 - E5 | C5 E5 G5 | B5 A5 G5 | F#5 - E5 | D5 - . |
        B4 D5 G5 | B5 - G5 | B4 D#5 F#5 | B5 - A5 | G5 E5 G5 | C6 B5 A5 | D6 - F#5 | G5 - .`,
    },
    {
      instrument: 'bass',
      beatsPerStep: 1.5,
      level: 0.75,
      notes: `G2 . | D2 . | A2 . | E2 . | C3 . | G2 . | D2 . | A2 F#2 |
        G2 . | D2 . | B2 . | F#2 . | E2 . | C3 . | D3 D2 | G2 .`,
    },
    {
      instrument: 'pluck',
      beatsPerStep: 1,
      level: 0.32,
      pan: 0.35,
      notes: `. B3+D4 B3+G4 | . B3+D4 B3+G4 | . C#4+E4 C#4+A4 | . C#4+E4 C#4+G4 |
        . C4+E4 C4+G4 | . B3+D4 B3+G4 | . A3+D4 A3+F#4 | . C4+D4 C4+F#4 |
        . B3+D4 B3+G4 | . B3+D4 B3+G4 | . B3+D#4 B3+F#4 | . A3+D#4 B3+F#4 |
        . B3+E4 B3+G4 | . C4+E4 C4+A4 | . C4+D4 C4+F#4 | . B3+G4 .`,
    },
    {
      instrument: 'pad',
      beatsPerStep: 3,
      level: 0.35,
      notes: `G3+D4 | - | A3+E4 | - | G3+E4 | G3+D4 | F#3+D4 | - |
        G3+D4 | - | F#3+D#4 | - | G3+E4 | A3+E4 | A3+D4 | G3+D4`,
    },
    { instrument: 'kick', beatsPerStep: 1, level: 0.55, notes: 'x . .' },
    { instrument: 'hat', beatsPerStep: 0.5, level: 0.25, notes: '. . x . x . | . . x x x .' },
  ],
};
