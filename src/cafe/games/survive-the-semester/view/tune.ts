import type { Tune } from '../../../../core/sound';

/** Late for a lecture: a hurrying tune over a walking bass, with the tower's bell behind. */
export const TUNE: Tune = {
  tempo: 128,
  key: 'G',
  tracks: [
    {
      instrument: 'pluck',
      beatsPerStep: 0.5,
      swing: 0.15,
      level: 0.8,
      notes: `B4 . D5 B4 G5 - F#5 D5 | E5 . B4 . G4 A4 B4 . | C5 . E5 C5 A5 - G5 E5 |
        F#5 E5 D5 . A4 - . . | B4 . D5 B4 G5 - A5 B5 | G5 . E5 . B4 D5 E5 . |
        A5 G5 E5 C5 F#5 E5 D5 A4 | G4 . B4 . G4 - . .`,
    },
    {
      instrument: 'keys',
      beatsPerStep: 2,
      level: 0.5,
      notes: `G3+B3+D4 - | G3+B3+E4 - | A3+C4+E4 - | A3+D4+F#4 - |
        G3+B3+D4 - | G3+B3+E4 - | A3+C4+E4 A3+D4+F#4 | G3+B3+D4 -`,
    },
    {
      instrument: 'bass',
      beatsPerStep: 1,
      level: 0.8,
      notes: `G2 B2 D3 F#2 | E2 G2 B2 G2 | A2 C3 E3 C3 | D3 C3 A2 F#2 |
        G2 B2 D3 F#2 | E2 G2 B2 G2 | A2 C3 D3 F#2 | G2 D2 G2 .`,
    },
    {
      instrument: 'bell',
      beatsPerStep: 4,
      level: 0.35,
      pan: 0.4,
      notes: 'D6 . . . B5 . . . . . . .',
    },
    { instrument: 'kick', beatsPerStep: 1, level: 0.7, notes: 'x . x .' },
    { instrument: 'snare', beatsPerStep: 1, level: 0.4, notes: '. x . x' },
    { instrument: 'hat', beatsPerStep: 0.5, level: 0.35, swing: 0.15, notes: 'x x . x' },
  ],
};
