import { lerp } from '../../../core/geometry';
import type { Difficulty } from '../../game';

export const FULL_SECONDS = 53;
export const SECONDS_PER_HIT = 1 / 3;
export const HURRY_SECONDS = 8;

export const FIRST_HOLES = 4;
export const HITS_PER_LEVEL = 12;
export const HITS_PER_CHEER = 5;
export const GOLDEN_STREAK = 15;

export const POPS_PER_BOMB = 10;
/** A newcomer meets this many moles before the first bomb. */
export const SAFE_POPS = 6;
export const BOMB_SECONDS = 1;
/** A bomb waits for a hole that has been empty this long, so a late tap at a mole cannot hit it. */
export const BOMB_WAIT_SECONDS = 0.8;
export const RUMBLE_SECONDS = 0.42;
export const SINK_SECONDS = 0.14;
export const DAZED_SECONDS = 0.6;

/** What is hit stands this far above its hole. */
export const TARGET_HEIGHT = 24;
/** A mole's reach is wider than its drawing, and a bomb's narrower. */
export const MOLE_REACH = 46;
export const BOMB_REACH = 26;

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
