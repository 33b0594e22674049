import type { Difficulty } from '../../../game';

export const LIVES = 3;
export const LEAD_IN_SECONDS = 2;

/** Each warp lasts `seconds`, and adds these shares of the first warp's speed and rate of fire. */
export const WARP = { seconds: 5, speedGain: 0.05, fireGain: 0.085 } as const;

export interface Challenge {
  readonly speed: number;
  readonly secondsPerVolley: number;
  readonly warningSeconds: number;
}

export const CHALLENGES: Record<Difficulty, Challenge> = {
  easy: { speed: 0.8, secondsPerVolley: 1.75, warningSeconds: 1.1 },
  medium: { speed: 1, secondsPerVolley: 1.35, warningSeconds: 0.9 },
  hard: { speed: 1.25, secondsPerVolley: 0.95, warningSeconds: 0.75 },
};

export const SHIP = {
  start: { x: 180, y: 440 },
  radius: 11,
  /** Its radius for catching good things. */
  scoop: 22,
  /** How near its centre may come to the field's edge. */
  margin: 24,
  keySpeed: 270,
  followRate: 30,
  /** Low enough that a flick of the mouse cannot carry it through a projectile in one step. */
  topSpeed: 1200,
  mercySeconds: 2,
} as const;

export type ShotKind = 'dart' | 'saw' | 'seeker';

export const SHOTS: Record<ShotKind, { speed: number; radius: number; fromWarp: number }> = {
  dart: { speed: 215, radius: 5, fromWarp: 1 },
  saw: { speed: 95, radius: 9, fromWarp: 2 },
  seeker: { speed: 82, radius: 9, fromWarp: 3 },
};

/** Projectiles wait this far outside the field, and at least `clearance` from the ship. */
export const ENTRY = { outside: 22, clearance: 190 } as const;
export const SAW = { sway: 95, swayRate: 3, count: 4, secondsApart: 0.3 } as const;
export const SEEKER = { turnRate: 1.15, huntSeconds: 4.5 } as const;
/** A row of darts across the field, with a gap `gapLanes` wide. */
export const WALL = { everyWarps: 4, lanes: 12, gapLanes: 4, warning: 1.7, lull: 3 } as const;

export const NEAR_MISS = { reach: 30, charge: 3, chainSeconds: 2.5, longestChain: 5 } as const;
/** Near misses and fish fill a bar; when it is full the ship smashes whatever it touches. */
export const ZOOMIES = { fullCharge: 24, seconds: 5, radius: 34, graceSeconds: 0.8 } as const;

export const FISH = {
  count: 5,
  secondsApart: 6,
  speed: 135,
  radius: 9,
  spacing: 38,
  sway: 40,
  charge: 1,
} as const;

export type PowerKind = 'shield' | 'slow' | 'blast' | 'life';

export const POWER_UP = { firstAt: 6, secondsApart: 9, speed: 72, radius: 22 } as const;
export const SLOW = { seconds: 5, pace: 0.45 } as const;
export const BLAST = { speed: 620, reach: 720, afterHit: 130 } as const;

export const POINTS = { perSecond: 10, fish: 5, nearMiss: 10, smash: 20, powerUp: 25 } as const;
