import type { Tune } from '../../../../core/sound';

/** A skaters' waltz in G, with sleigh bells: sixteen bars of three beats. */
export const TUNE: Tune = {
  tempo: 168,
  key: 'G',
  tracks: [
    {
      instrument: 'bell',
      beatsPerStep: 0.5,
      level: 0.5,
      pan: -0.15,
      notes: `D5 - - G5 B5 - | A5 G5 F#5 G5 E5 - | C5 - - E5 A5 - | G5 F#5 E5 F#5 D5 - |
        B4 D5 G5 - F#5 - | E5 G5 C6 - B5 - | A5 - E5 - C#5 - | D5 - - - . . |
        D5 - - G5 B5 - | D6 B5 A5 B5 G5 - | E5 - - G5 C6 - | Eb5 - G5 - A5 - |
        B5 - G5 D5 B4 - | C5 E5 A5 - G5 - | F#5 - D5 E5 F#5 A5 | G5 - - - . .`,
    },
    {
      instrument: 'bass',
      beatsPerStep: 1,
      level: 0.75,
      notes: `G2 - . | E2 - . | A2 - . | D2 - F#2 | G2 - . | C3 - . | A2 - . | D2 E2 F#2 |
        G2 - . | E2 - . | C3 - . | C3 - . | D2 - . | A2 - . | D2 - . | G2 D2 .`,
    },
    {
      instrument: 'pluck',
      beatsPerStep: 1,
      level: 0.35,
      pan: 0.3,
      notes: `. B3+D4 B3+G4 | . B3+E4 B3+G4 | . C4+E4 C4+A4 | . C4+D4 A3+F#4 |
        . B3+D4 B3+G4 | . C4+E4 C4+G4 | . C#4+E4 C#4+G4 | . A3+F#4 . |
        . B3+D4 B3+G4 | . B3+E4 B3+G4 | . C4+E4 C4+G4 | . C4+Eb4 C4+G4 |
        . B3+D4 B3+G4 | . C4+E4 C4+A4 | . C4+D4 A3+F#4 | . B3+G4 .`,
    },
    { instrument: 'kick', beatsPerStep: 1, level: 0.55, notes: 'x . .' },
    { instrument: 'snare', beatsPerStep: 1, level: 0.22, notes: '. . x | . x x' },
    { instrument: 'hat', beatsPerStep: 0.5, level: 0.3, swing: 0.12, notes: 'x . x x x x' },
  ],
};
