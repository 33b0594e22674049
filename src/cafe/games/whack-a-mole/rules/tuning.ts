import { lerp } from '../../../../core/geometry';
import type { Difficulty } from '../../../game';

export const FULL_SECONDS = 53;
export const SECONDS_PER_HIT = 1 / 3;

export const FIRST_HOLES = 4;
export const HITS_PER_LEVEL = 12;

export const PHASE_SECONDS = { rumbling: 0.42, sinking: 0.14, struck: 0.6 } as const;
/** What is hit stands this far above its hole. */
export const TARGET_HEIGHT = 24;
/** A mole's reach is wider than its drawing, and a bomb's narrower. */
export const MOLE_REACH = 46;

export const BOMB = {
  /** About one in so many pops. */
  every: 10,
  /** A newcomer meets this many moles before the first bomb. */
  safePops: 6,
  seconds: 1,
  /** It waits for a hole that has been empty this long, so a late tap at a mole cannot hit it. */
  waitSeconds: 0.8,
  reach: 26,
} as const;

type Range = readonly [first: number, last: number];

/** The last gap brings under three moles a second, so even perfect play runs out of time. */
const GAP_SECONDS: Range = [0.85, 0.38];
const PAIR_CHANCE: Range = [0, 0.35];
const STAY_SECONDS: Record<Difficulty, Range> = {
  easy: [1.9, 0.9],
  medium: [1.4, 0.6],
  hard: [0.9, 0.4],
};
/** The share of the way to the last pace that each level leaves to go. */
const EASING_PER_LEVEL = 0.76;

export interface Pace {
  readonly gap: number;
  readonly stay: number;
  readonly pairChance: number;
}

export function levelOf(score: number): number {
  return 1 + Math.floor(score / HITS_PER_LEVEL);
}

export function paceOf(score: number, difficulty: Difficulty): Pace {
  const progress = 1 - EASING_PER_LEVEL ** (levelOf(score) - 1);
  return {
    gap: lerp(...GAP_SECONDS, progress),
    stay: lerp(...STAY_SECONDS[difficulty], progress),
    pairChance: lerp(...PAIR_CHANCE, progress),
  };
}
