import type { Difficulty } from '../../../game';

/** A value at the start of a run, and at top speed. */
export type Range = readonly [first: number, last: number];

export interface Challenge {
  /** In units a second. */
  readonly speed: Range;
  /** The steps by which any jump may be early or late, and still be safe. */
  readonly slack: Range;
  /** The steps of plain driving after a landing. */
  readonly rest: Range;
  /** How much sooner than usual the harder formations appear. */
  readonly haste: number;
}

export const CHALLENGES: Record<Difficulty, Challenge> = {
  easy: { speed: [135, 240], slack: [11, 7], rest: [62, 22], haste: 0.7 },
  medium: { speed: [150, 280], slack: [10, 5], rest: [50, 10], haste: 1 },
  hard: { speed: [200, 350], slack: [7, 4], rest: [24, 3], haste: 3 },
};

/** Distances along the course. */
export const COURSE = {
  runUp: 330,
  region: 2700,
  topSpeedAt: 16_200,
  /** Enough to fill a window of 32:9. */
  plannedAhead: 1420,
  keptBehind: 470,
  unitsPerMetre: 10,
} as const;

export const ROVER = {
  /** Far to the left of the field, which leaves the most time to react. */
  screenX: 64,
  /** The hit box is an upright capsule, whose middle is this far above the wheels' tread. */
  middle: 27,
  halfHeight: 9,
  radius: 16,
  /** Resources are gathered from further off than anything can hurt. */
  scoop: 36,
  /** The wheels still grip ground that has fallen this far away. */
  springTravel: 12,
} as const;

/** The course is planned for a pace of 1, so neither pedal is ever needed to get through. */
export const PEDALS = {
  brake: 0.72,
  boost: 1.28,
  response: 5,
  /** Above this pace, resources pay double. */
  doubling: 1.2,
  /** How far across the field the rover moves for each unit of pace. */
  lunge: 60,
} as const;

export const JUMP = {
  /** The speed for which the rest are given. Jumps quicken above it, so that landings stay in view. */
  usualSpeed: 150,
  gravity: 760,
  lift: 325,
  /** The share of a climb that is added to a jump from it. */
  rampShare: 0.55,
  /** The seconds for which the jets cancel gravity: after any tap, and under the longest hold. */
  leastBurn: 0.07,
  mostBurn: 0.35,
  bufferSteps: 8,
  coyoteSteps: 6,
} as const;

/** The steps for which the control is down: as meant, and the shortest and longest allowed for. */
export const HOLDS = {
  tap: { meant: 6, least: 1, most: 10 },
  hold: { meant: 24, least: 18, most: 24 },
} as const;

export const SAUCER = { hover: 24, headroom: 20, highest: 60, spacing: 72 } as const;
export const LOOT = { spacing: 34, fishChance: 0.5, fishApart: 62 } as const;
export const POINTS = { crystal: 10, fish: 100, nearMiss: 25 } as const;
export const LONGEST_CHAIN = 9;
export const NEAR_MISS_GAP = 9;
