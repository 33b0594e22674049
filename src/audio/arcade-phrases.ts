import type { Occasion, PhraseNote } from './phrase-note';

/** A combo climbs this many degrees, and then stays there. */
const HIGHEST_STEP = 6;

const HURT: readonly PhraseNote[] = [
  { patch: 'pluck', degree: -2, at: 0, seconds: 0.08, level: 0.9 },
  { patch: 'meow', degree: 5, at: 0.02, seconds: 0.2, level: 0.55, release: 0.03 },
];

const BLAST: readonly PhraseNote[] = [2, 0, -2, -4, -6].flatMap((degree, index): PhraseNote[] => [
  { patch: 'boop', degree, at: index * 0.045, seconds: 0.09, level: 0.8 },
  { patch: 'pluck', degree: degree - 1, at: index * 0.045, seconds: 0.06, level: 0.6 },
]);

const LEVEL_UP = [3, 5, 7, 10].map((degree, index): PhraseNote => ({
  patch: 'bell',
  degree,
  at: index * 0.07,
  seconds: 0.14,
  level: 0.55,
}));

function pickup({ step }: Occasion): PhraseNote[] {
  const degree = 4 + Math.min(step, HIGHEST_STEP);
  return [
    { patch: 'pluck', degree, at: 0, seconds: 0.04, level: 0.7 },
    { patch: 'bell', degree: degree + 2, at: 0.05, seconds: 0.08, level: 0.5, release: 0.06 },
  ];
}

function bonk({ step }: Occasion): PhraseNote[] {
  return [
    { patch: 'boop', degree: 0, at: 0, seconds: 0.06, level: 1 },
    {
      patch: 'pluck',
      degree: 4 + Math.min(step, HIGHEST_STEP),
      at: 0.02,
      seconds: 0.05,
      level: 0.7,
    },
  ];
}

export const ARCADE_PHRASES = {
  pickup,
  bonk,
  hurt: (): readonly PhraseNote[] => HURT,
  blast: (): readonly PhraseNote[] => BLAST,
  levelUp: (): readonly PhraseNote[] => LEVEL_UP,
};
