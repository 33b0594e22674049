import type { PhraseNote } from './phrase-note';

/** The latch, and then the bell that swings over the door. */
const DOOR: readonly PhraseNote[] = [
  { patch: 'boop', degree: -2, at: 0, seconds: 0.04, level: 0.7 },
  ...[12, 10, 12, 10].map((degree, swing): PhraseNote => ({
    patch: 'bell',
    degree,
    at: 0.06 + swing * 0.13,
    seconds: 0.1,
    level: 0.55 - swing * 0.11,
  })),
];

const PAGE: readonly PhraseNote[] = [
  { patch: 'rustle', degree: 0, at: 0, seconds: 0.09, level: 0.6 },
  { patch: 'rustle', degree: 0, at: 0.13, seconds: 0.14, level: 1 },
];

/** The pump hums, the steam hisses, and the drips rise in pitch as the cup fills. */
const BREW: readonly PhraseNote[] = [
  { patch: 'purr', degree: 0, at: 0, seconds: 0.6, level: 0.8 },
  { patch: 'steam', degree: 0, at: 0.4, seconds: 1.8, level: 1 },
  ...[2, 4, 3, 5, 4, 6, 5, 7, 8].map((degree, drip): PhraseNote => ({
    patch: 'boop',
    degree,
    at: 0.8 + drip * 0.17,
    seconds: 0.03,
    level: 0.4,
  })),
];

/** A chirp, a breath out and a softer breath in. */
const PURR: readonly PhraseNote[] = [
  { patch: 'meow', degree: 6, at: 0, seconds: 0.16, level: 0.35 },
  { patch: 'purr', degree: 0, at: 0.15, seconds: 0.7, level: 1 },
  { patch: 'purr', degree: 0, at: 1.05, seconds: 0.55, level: 0.7 },
];

export const CAFE_PHRASES = {
  door: (): readonly PhraseNote[] => DOOR,
  page: (): readonly PhraseNote[] => PAGE,
  brew: (): readonly PhraseNote[] => BREW,
  purr: (): readonly PhraseNote[] => PURR,
};
