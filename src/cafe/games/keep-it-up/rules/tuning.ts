import type { Point } from '../../../../core/geometry';
import type { Difficulty } from '../../../game';
import type { Steering } from '../../../steering';

export type Kind = 'sheep' | 'crab' | 'bolt' | 'snail';

export interface Challenge {
  readonly lives: number;
  /** Multiply each level's ball speed and paddle span. */
  readonly speed: number;
  readonly span: number;
  /** On this many levels a marker shows where the ball will come down. */
  readonly guidedLevels: number;
}

export const CHALLENGES: Record<Difficulty, Challenge> = {
  easy: { lives: 5, speed: 0.87, span: 1.15, guidedLevels: 8 },
  medium: { lives: 4, speed: 1, span: 1, guidedLevels: 2 },
  hard: { lives: 3, speed: 1.24, span: 0.85, guidedLevels: 0 },
};

/** The notches that each kind adds to the paddle's size and the ball's pace. Harm pays better. */
export const KINDS: Record<Kind, { size: number; pace: number; points: number }> = {
  sheep: { size: 1, pace: 0, points: 10 },
  crab: { size: -1, pace: 0, points: 20 },
  bolt: { size: 0, pace: 1, points: 20 },
  snail: { size: 0, pace: -1, points: 10 },
};

export const SIZE = { least: -2, most: 3, gain: 0.16 } as const;
export const PACE = { least: -2, most: 3, gain: 0.09 } as const;

/** Slants are in radians from upright. */
export const BALL = { radius: 9, topSpeed: 620, mostSlant: 1.1 } as const;

export const PADDLE = {
  y: 506,
  radius: 10,
  leastSpan: 52,
  /** Less in one step than its least span, so that it cannot jump over the ball. */
  topSpeed: 2400,
  growthRate: 12,
  /** Never quite upright, so that a paddle left alone cannot juggle for ever. */
  leastSlant: 0.07,
  mostSlant: 0.98,
  /** A catch this far towards a tip is a close one. */
  closeImpact: 0.92,
} as const;

export const STEERING: Steering = { keySpeed: 470, margin: 26, dragGain: 1.25 };

/** A bubble that has just burst shields its creature for `graceSeconds` more. */
export const OBSTACLE = { radius: 18, spacing: 48, graceSeconds: 0.2 } as const;

/** After `dryFlights` that hit nothing, the rising ball turns towards the nearest obstacle. */
export const HOMING = { dryFlights: 2, turnRate: 2.6 } as const;

/** The waiting ball rolls over `reach` of the paddle, at about `rate` radians a second. */
export const SERVE = { soonest: 0.4, latest: 1.9, reach: 0.6, rate: 2.4, rateSpread: 0.3 } as const;

export const SECONDS = { dropped: 0.9, cheering: 1.5, climbing: 1.5, perLeftover: 0.07 } as const;

export const POINTS = {
  bubble: 5,
  closeOne: 15,
  perLevel: 50,
  perLife: 250,
  mostChain: 5,
} as const;

export const HOME: Point = { x: 180, y: 330 };
