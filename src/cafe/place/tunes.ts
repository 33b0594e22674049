import type { Track, Tune } from '../../core/sound';

export const RECORD_IDS = ['windowSeat', 'warmMilk', 'lastTram'] as const;
export type RecordId = (typeof RECORD_IDS)[number];

/** Soft drums that drag behind the beat, in eighth notes. */
function lazyDrums(kick: string, snare: string, swing: number): Track[] {
  return [
    { instrument: 'kick', beatsPerStep: 0.5, notes: kick, level: 0.6, swing },
    { instrument: 'snare', beatsPerStep: 0.5, notes: snare, level: 0.25, swing },
    {
      instrument: 'hat',
      beatsPerStep: 0.5,
      notes: 'x x x . x x . x',
      level: 0.22,
      pan: 0.3,
      swing,
    },
  ];
}

export const RECORDS: Readonly<Record<RecordId, Tune>> = {
  windowSeat: {
    tempo: 74,
    key: 'F',
    tracks: [
      {
        instrument: 'keys',
        beatsPerStep: 1,
        level: 0.55,
        pan: -0.2,
        notes: `
          Bb3+D4+F4+A4 - - D4+A4 | Bb3+D4+E4+A4 - - . | A3+C4+E4+G4 - - C4+G4 | A3+C4+E4+F4 - - .
          A3+D4+F4 - - D4+A4     | G3+C4+E4 - - .     | Bb3+D4+F4 - Bb3+E4+G4 - | A3+C4+E4 - - -`,
      },
      {
        instrument: 'bass',
        beatsPerStep: 2,
        level: 0.65,
        notes: 'G2 D3 | C3 G2 | F2 C3 | D3 A2 | Bb2 - | A2 - | G2 C3 | F2 -',
      },
      {
        instrument: 'bell',
        beatsPerStep: 0.5,
        level: 0.45,
        swing: 0.25,
        notes: `
          . . A4 C5 D5 - . F5 | D5 - - C5 . . . . | . G4 A4 C5 - - A4 - | . . . . . . . .
          . . F5 G5 A5 - G5 F5 | C5 - - - . . D5 C5 | G4 - - - . . . .`,
      },
      ...lazyDrums('x . . . . x . . | x . . x . x . .', '. . x . . . x .', 0.25),
    ],
  },
  warmMilk: {
    tempo: 62,
    key: 'Eb',
    tracks: [
      {
        instrument: 'pad',
        beatsPerStep: 6,
        level: 0.7,
        notes: 'G3+Bb3+D4 | G3+C4+Eb4 | Ab3+C4+G4 | Ab3+Bb3+F4',
      },
      {
        instrument: 'bass',
        beatsPerStep: 3,
        level: 0.55,
        notes: 'Eb2 Bb2 | C3 G2 | Ab2 F2 | Bb2 -',
      },
      {
        instrument: 'keys',
        beatsPerStep: 0.5,
        level: 0.7,
        swing: 0.18,
        notes: `
          G4 - Bb4 - Eb5 - | F5 - - Eb5 C5 - | Bb4 - - - . . | . . G4 Bb4 C5 - | G5 - F5 - Eb5 -
          C5 - - - . . | . . F4 G4 Bb4 - | G4 - - F4 Eb4 - | - - . . . .`,
      },
      { instrument: 'kick', beatsPerStep: 1, level: 0.45, notes: 'x . .' },
      { instrument: 'hat', beatsPerStep: 1, level: 0.25, pan: 0.3, notes: '. x x' },
    ],
  },
  lastTram: {
    tempo: 86,
    key: 'G',
    tracks: [
      {
        instrument: 'keys',
        beatsPerStep: 0.5,
        level: 0.5,
        swing: 0.3,
        notes: `
          G3+B3+D4+F#4 - - G3+B3+D4 - - . . | G3+B3+C4+E4 - - G3+C4+E4 - - . .
          G3+B3+E4 - - B3+D4+E4 - - . .     | A3+D4+F#4 - - A3+B3+F#4 - - . .`,
      },
      {
        instrument: 'bass',
        beatsPerStep: 1,
        level: 0.7,
        notes: 'E2 - . G2 | A2 - . B2 | C3 - . G2 | B2 - A2 F#2',
      },
      {
        instrument: 'pluck',
        beatsPerStep: 0.5,
        level: 0.5,
        pan: 0.25,
        swing: 0.3,
        notes: `
          . B4 D5 E5 - . G5 E5 | . . D5 B4 A4 - . . | . . . . . G4 A4 B4 | D5 - B4 - . . . .
          . E5 . E5 G5 A5 - G5 | E5 - - . . . . .   | . . B4 A4 G4 - E4 - | . . . . . . . .
          . . . . . . . .`,
      },
      ...lazyDrums('x . . x . . . . | x x . . . x . .', '. . x . . . x . | . . x . . . x x', 0.3),
    ],
  },
};
