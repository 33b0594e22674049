import type { Pair } from '../../../duel';
import type { Difficulty } from '../../../game';

export const WINNING_SCORE = 10;

/** A ball that rolls over the top or the bottom is a point. */
export const ROOF = { left: 32, right: 328, top: 74, bottom: 526 } as const;
/** Whether each side plays up the screen (-1) or down it (1). */
export const FORWARD: Pair<-1 | 1> = [-1, 1];

export interface Pace {
  /** Speeds are in units a second. */
  readonly firstSpeed: number;
  readonly topSpeed: number;
  /** Between the centres of a paddle's round ends. */
  readonly paddleWidth: number;
}

export const PACES: Readonly<Record<Difficulty, Pace>> = {
  easy: { firstSpeed: 250, topSpeed: 540, paddleWidth: 66 },
  medium: { firstSpeed: 280, topSpeed: 630, paddleWidth: 58 },
  hard: { firstSpeed: 320, topSpeed: 700, paddleWidth: 50 },
};
export const HITS_TO_TOP_SPEED = 12;
/** At top speed each hit frays both paddles shorter until the next serve, so that rallies end. */
export const FRAYING = { perHit: 3.5, leastWidth: 22 } as const;

/** Slants are in radians from straight up or down the roof. */
export const BALL = { radius: 10, leastSlant: 0.08, mostSlant: 0.9 } as const;

export const PADDLE = {
  fromCentre: 192,
  radius: 8,
  /** A step at this speed is shorter than the shortest paddle, so none can jump the ball. */
  topSpeed: 1800,
  dragGain: 1.25,
  keySpeed: 500,
  /** A key starts at this share of its speed, so that a tap is a nudge. */
  firstKeyShare: 0.4,
  keyRampSeconds: 0.14,
  growthRate: 10,
} as const;

/** A hit within this share of the way from a paddle's middle to its tip flies faster. */
export const SMASH = { within: 0.16, boost: 1.25 } as const;

export const SERVE = {
  seconds: 1,
  matchPointSeconds: 1.8,
  /** Of the first speed, as a serve has only half the roof to cross. */
  speedShare: 0.75,
  /** How far from the middle it arrives, so that the receiver has to move. */
  leastAside: 72,
  mostAside: 122,
} as const;
export const CHEER_SECONDS = 0.75;
/** The pace of time once the deciding ball is past the paddle. */
export const SLOW_MOTION = 0.2;

export const FISH = {
  radius: 20,
  speed: 42,
  /** Of play, before the first and between one and the next. */
  waitSeconds: 8,
  extraWidth: 32,
  lastsSeconds: 10,
} as const;
