import type { Difficulty } from '../../game';

export interface Level {
  /** Multiplies the speed of everything that falls. */
  readonly speed: number;
  /** Multiplies the chance of a hazard. */
  readonly hazards: number;
  /** Multiplies the cost of a hit or a miss. */
  readonly harm: number;
  /** What each bar loses a second by the end of term. */
  readonly drain: number;
  /** The furthest that one good thing falls from the one before. */
  readonly stride: number;
}

export const LEVELS: Record<Difficulty, Level> = {
  easy: { speed: 0.85, hazards: 0.7, harm: 0.8, drain: 4.2, stride: 130 },
  medium: { speed: 1.05, hazards: 1, harm: 1.1, drain: 5.7, stride: 165 },
  hard: { speed: 1.35, hazards: 1.5, harm: 1.5, drain: 7.3, stride: 215 },
};

/** The share of the drain that is felt on the first day. */
export const FIRST_DRAIN = 0.02;
/** Hits and misses cost this share at first, and the whole after so many seconds. */
export const LENIENCE = { share: 0.5, seconds: 35 } as const;

export const FULL_BAR = 100;
export const STARTING_BAR = 80;
export const LOW_BAR = 28;

export const CAT = {
  y: 484,
  size: 84,
  margin: 30,
  keySpeed: 400,
  keyResponse: 22,
  topSpeed: 1000,
  sickSpeed: 230,
  dragGain: 1.25,
} as const;

export const THING_SIZE = 52;
/** Between centres. The drawings meet at about 50. */
export const CATCH_REACH = 52;
export const HURT_REACH = 39;
export const GROUND_Y = 540;

export const SECONDS = { rush: 5, sick: 2, safe: 0.9 } as const;

export const STREAK_PER_MULTIPLE = 5;
export const MOST_MULTIPLE = 5;
export const RUSH_MULTIPLE = 2;
/** For each unit left in either bar at graduation. */
export const GRADUATION_POINTS = 5;
