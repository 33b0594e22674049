import { clamp } from '../core/geometry';
import type { CueName } from '../core/sound';
import { ARCADE_PHRASES } from './arcade-phrases';
import { CAFE_PHRASES } from './cafe-phrases';
import type { PatchName } from './instruments';
import { degreeOfWave, TOP_DEGREE } from './ladder';
import type { Occasion, PhraseNote } from './phrase-note';
import { DEGREES_PER_OCTAVE } from './pitch';

export const EFFECT_PATCHES: readonly PatchName[] = ['boop', 'pluck', 'bell', 'meow'];

const DROP = { degree: 2, highestStep: 6, seconds: 0.09, level: 1.1 };

/** The notes of a strum, as degrees above the wave's own, and the topples that bring each in. */
const STRUM = [
  { above: 0, topples: 1, level: 1 },
  { above: 2, topples: 2, level: 0.55 },
  { above: 3, topples: 3, level: 0.45 },
  { above: 5, topples: 6, level: 0.35 },
];
/** A topple's times are shares of the gap between waves, so even fast waves stay apart. */
const TOPPLE = {
  longestGap: 0.3,
  hold: 0.2,
  release: 0.22,
  strumDelay: 0.09,
  // Closer waves leave no time to hear a strum, and each of its notes costs a weak phone.
  shortestStrumGap: 0.07,
  level: 1.15,
};
/** The ear is keener up there, so the top of a chain is played this much softer. */
const TOP_SOFTENING = 0.3;

const CHIRP = { degree: 6, biggestHaul: 3, seconds: 0.11, release: 0.015, level: 0.45 };
/** Steals closer together than `lull` are softer, down to `share`, so as not to hide the chain. */
const HURRIED_CHIRP = { lull: 0.25, share: 0.25 };

const TAP: readonly PhraseNote[] = [
  { patch: 'pluck', degree: 8, at: 0, seconds: 0.012, level: 0.6, release: 0.01 },
];

const REFUSE: readonly PhraseNote[] = [
  { patch: 'boop', degree: 1, at: 0, seconds: 0.05, level: 0.9 },
  { patch: 'pluck', degree: 0, at: 0, seconds: 0.05, level: 0.6, release: 0.015 },
  { patch: 'boop', degree: -1, at: 0.13, seconds: 0.1, level: 0.9 },
  { patch: 'pluck', degree: -2, at: 0.13, seconds: 0.1, level: 0.7, release: 0.02 },
];

const WIN: readonly PhraseNote[] = [
  { patch: 'pluck', degree: 3, at: 0, seconds: 0.1, level: 0.8 },
  { patch: 'pluck', degree: 5, at: 0.1, seconds: 0.1, level: 0.8 },
  { patch: 'pluck', degree: 7, at: 0.2, seconds: 0.1, level: 0.8 },
  { patch: 'pluck', degree: 8, at: 0.3, seconds: 0.1, level: 0.8 },
  { patch: 'bell', degree: 5, at: 0.45, seconds: 0.3, level: 0.5 },
  { patch: 'bell', degree: 7, at: 0.48, seconds: 0.3, level: 0.4 },
  { patch: 'bell', degree: 10, at: 0.51, seconds: 0.3, level: 0.5 },
  { patch: 'meow', degree: 7, at: 0.95, seconds: 0.14, level: 0.5 },
  { patch: 'meow', degree: 8, at: 1.17, seconds: 0.42, level: 0.6 },
];

const LOSS: readonly PhraseNote[] = [
  { patch: 'bell', degree: 7, at: 0, seconds: 0.2, level: 0.7, release: 0.15 },
  { patch: 'bell', degree: 6, at: 0.22, seconds: 0.2, level: 0.65, release: 0.15 },
  { patch: 'bell', degree: 5, at: 0.44, seconds: 0.2, level: 0.6, release: 0.15 },
  { patch: 'bell', degree: 4, at: 0.7, seconds: 0.4, level: 0.55 },
  { patch: 'bell', degree: -1, at: 0.7, seconds: 0.4, level: 0.4 },
  { patch: 'meow', degree: 4, at: 1.1, seconds: 0.8, level: 0.55, release: 0.06 },
];

/** Ends on a suspended chord: nothing is settled. */
const DRAW: readonly PhraseNote[] = [
  { patch: 'pluck', degree: 5, at: 0, seconds: 0.15, level: 0.9 },
  { patch: 'pluck', degree: 3, at: 0.18, seconds: 0.15, level: 0.9 },
  { patch: 'bell', degree: 3, at: 0.4, seconds: 0.3, level: 0.5 },
  { patch: 'bell', degree: 6, at: 0.43, seconds: 0.3, level: 0.5 },
];

function drop({ step }: Occasion): PhraseNote[] {
  const degree = DROP.degree + Math.min(step, DROP.highestStep);
  return [{ patch: 'boop', degree, at: 0, seconds: DROP.seconds, level: DROP.level }];
}

function topple({ step, count, gap }: Occasion): PhraseNote[] {
  const pace = Math.min(gap, TOPPLE.longestGap);
  const lead = degreeOfWave(step);
  const heard = gap < TOPPLE.shortestStrumGap ? 1 : count;
  const strings = STRUM.filter(({ topples }) => heard >= topples);
  const power = Math.hypot(...strings.map(({ level }) => level));
  const loudness = (TOPPLE.level / power) * (1 - (TOP_SOFTENING * lead) / TOP_DEGREE);

  return strings.map(({ above, level }, index) => ({
    patch: 'pluck',
    degree: lead + above - (lead + above > TOP_DEGREE ? DEGREES_PER_OCTAVE : 0),
    at: index * pace * TOPPLE.strumDelay,
    seconds: pace * TOPPLE.hold,
    release: pace * TOPPLE.release,
    level: level * loudness,
  }));
}

/** A cat's chirp, higher for a bigger haul. */
function steal({ count, lull }: Occasion): PhraseNote[] {
  const { seconds, release } = CHIRP;
  const degree = CHIRP.degree + Math.min(count, CHIRP.biggestHaul);
  const level = CHIRP.level * clamp(lull / HURRIED_CHIRP.lull, HURRIED_CHIRP.share, 1);
  return [{ patch: 'meow', degree, at: 0, seconds, release, level }];
}

export const PHRASES: Readonly<Record<CueName, (occasion: Occasion) => readonly PhraseNote[]>> = {
  tap: () => TAP,
  drop,
  refuse: () => REFUSE,
  topple,
  steal,
  win: () => WIN,
  loss: () => LOSS,
  draw: () => DRAW,
  ...ARCADE_PHRASES,
  ...CAFE_PHRASES,
};
