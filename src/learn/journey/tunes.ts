import type { Tune } from '../../core/sound';
import type { Host } from './levels';

// Each turns the house track's opening phrase (5 6 3 2 1 of the scale) to its host's temper.

const LULLABY: Tune = {
  tempo: 84,
  key: 'F',
  tracks: [
    {
      instrument: 'pad',
      beatsPerStep: 6,
      level: 0.6,
      notes: 'A3+C4+F4 | Bb3+D4+F4 | A3+D4+F4 | G3+C4+E4',
    },
    { instrument: 'bass', beatsPerStep: 3, level: 0.5, notes: 'F2 C3 | Bb2 F2 | D3 A2 | C3 G2' },
    {
      instrument: 'bell',
      beatsPerStep: 1,
      level: 0.6,
      pan: 0.2,
      notes: `
        . C5 D5 | A5 - G5 | F5 - - | . . . | . D5 F5 | G5 - A5 | G5 - - | . . .
        A5 C6 A5 | G5 - F5 | D5 - C5 | F5 - - | . . . | . . . | . . .`,
    },
    {
      instrument: 'keys',
      beatsPerStep: 1,
      level: 0.35,
      pan: -0.3,
      notes: '. F4 A4 | . C4 G4 | . . .',
    },
  ],
};

const SCAMPER: Tune = {
  tempo: 108,
  key: 'G',
  tracks: [
    {
      instrument: 'pad',
      beatsPerStep: 8,
      level: 0.5,
      notes: 'B3+D4+G4 | B3+E4+G4 | C4+E4+G4 | A3+D4+F#4',
    },
    {
      instrument: 'bass',
      beatsPerStep: 1,
      level: 0.5,
      notes: `
        G2 . D3 . G2 . B2 D3 | E2 . B2 . E2 . G2 B2
        C3 . G2 . C3 . E3 C3 | D3 . A2 . D3 . A2 F#2`,
    },
    {
      instrument: 'pluck',
      beatsPerStep: 0.5,
      level: 0.7,
      pan: 0.2,
      swing: 0.2,
      notes: `
        . . D5 E5 B5 . A5 . | G5 . . . . . . . | . E5 G5 A5 . B5 D6 . | B5 A5 . . . . . .
        . . . . . . . .     | E5 D5 . E5 G5 . . . | . . . . . . . .`,
    },
    { instrument: 'hat', beatsPerStep: 0.5, level: 0.25, swing: 0.2, notes: '. x . x . x x x' },
  ],
};

const PROWL: Tune = {
  tempo: 88,
  key: 'Eb',
  tracks: [
    {
      instrument: 'pad',
      beatsPerStep: 8,
      level: 0.5,
      notes: 'G3+C4+Eb4 | Ab3+C4+Eb4 | Ab3+C4+F4 | G3+Bb3+D4',
    },
    {
      instrument: 'bass',
      beatsPerStep: 1,
      level: 0.55,
      notes: `
        C3 . Eb3 . G2 . Bb2 B2 | Ab2 . C3 . Eb3 . C3 G2
        F2 . Ab2 . C3 . Ab2 F#2 | G2 . Bb2 . D3 . Bb2 B2`,
    },
    {
      instrument: 'keys',
      beatsPerStep: 0.5,
      level: 0.65,
      pan: -0.2,
      swing: 0.33,
      notes: `
        . . . G4 Bb4 . Eb5 - | C5 - . . . . . . | . . . . . . . . | . F5 Eb5 . C5 Bb4 . G4
        Bb4 - . C5 - - . .   | . . . . . . . .  | . . . . . . . .`,
    },
    { instrument: 'hat', beatsPerStep: 0.5, level: 0.22, swing: 0.33, notes: 'x . x x' },
  ],
};

const SWARM: Tune = {
  tempo: 116,
  key: 'C',
  tracks: [
    {
      instrument: 'pad',
      beatsPerStep: 6,
      level: 0.5,
      notes: 'A3+C4+E4 | A3+C4+F4 | A3+D4+F4 | G3+B3+E4',
    },
    {
      instrument: 'bass',
      beatsPerStep: 1.5,
      level: 0.5,
      notes: 'A2 A2 - E3 | F2 F2 - C3 | D3 D3 - A2 | E2 E2 - G2',
    },
    { instrument: 'pluck', beatsPerStep: 0.5, level: 0.4, pan: -0.3, notes: 'A4 E4 A4 C5 A4 E4' },
    {
      instrument: 'bell',
      beatsPerStep: 1.5,
      level: 0.5,
      pan: 0.3,
      notes: '. . E5 G5 | C6 - A5 - | . . . . | D6 C6 A5 G5 | E5 - - . | . . . . | . . . .',
    },
    { instrument: 'kick', beatsPerStep: 1.5, level: 0.3, notes: 'x . x .' },
  ],
};

const ORBIT: Tune = {
  tempo: 66,
  key: 'A',
  tracks: [
    {
      instrument: 'pad',
      beatsPerStep: 10,
      level: 0.7,
      notes: 'A3+D4+G#4 | B3+E4+G#4 | A3+C#4+F#4 | G#3+C#4+E4',
    },
    { instrument: 'bass', beatsPerStep: 5, level: 0.5, notes: 'D3 - | E2 - | F#2 - | C#3 A2' },
    { instrument: 'keys', beatsPerStep: 0.5, level: 0.35, pan: -0.4, notes: 'E4 B4 F#5 . A4 E5 .' },
    {
      instrument: 'bell',
      beatsPerStep: 1,
      level: 0.55,
      pan: 0.3,
      notes:
        '. . . A5 B5 | C#6 - F#5 - E5 | - - . . . | . . . . . | . E5 F#5 C#6 - | B5 - A5 - - | . . . . .',
    },
  ],
};

export const REGION_TUNES: Readonly<Record<Host, Tune>> = {
  pudding: LULLABY,
  biscuit: SCAMPER,
  pickle: PROWL,
  mango: SWARM,
  nova: ORBIT,
};
