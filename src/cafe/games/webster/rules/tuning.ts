import type { Difficulty } from '../../../game';

export const UNITS_PER_METRE = 25;
export const CEILING = 30;
/** The garden wall, behind the first perch. */
export const WORLD_START = -100;
/** Whatever sinks below this has fallen. */
export const FLOOR = 500;

/** The spider weighs 1, so a force is also an acceleration. */
export const GRAVITY = 500;
/** The air's force for each unit of speed. */
export const DRAG = 0.3;

export const SPIDER = { radius: 8, scoop: 28 } as const;

export const WEB = {
  reach: 480,
  /** The force for each unit of stretch. */
  stiffness: 40,
  shortest: 120,
  /** How fast silk is reeled in, and the share of stretch in a web at which the reel stalls. */
  reelSpeed: 320,
  reelStrain: 0.205,
  /** The higher this is, the more the reel waits until it is right under the anchor. */
  reelFocus: 3,
  /** An anchor is next until the spider is this close to passing it, and sooner at speed. */
  lead: 38,
  leadSeconds: 0.14,
  mostLead: 72,
} as const;

/** Silk is energy: the reel spends just as much as it adds to the web. Shares are of `full`. */
export const SILK = { full: 650_000, lowShare: 0.2, rescueShare: 0.7, spilledShare: 0.1 } as const;

/** Letting go on the rise, between these slopes in radians, is a fine leap. */
export const LEAP = { least: 0.12, most: 1.1, speed: 90, hotStreak: 3, hotScoop: 44 } as const;

export const WALL = {
  width: 36,
  rebound: 0.35,
  /** Any slower is a nudge, and no crash. */
  crashSpeed: 90,
  firstAt: 1500,
  /** Every opening is centred between these heights. */
  highest: 225,
  lowest: 305,
  /** No sill is higher, so that one swing from a perch can always clear it. */
  highestSill: 310,
  closeShave: 16,
} as const;

export const COURSE = {
  firstAnchor: { x: 125, y: 165 },
  highestAnchor: 115,
  lowestAnchor: 175,
  leastGap: 165,
  mostGap: 195,
  /** Added to a gap that holds a wall. */
  wallRoom: 10,
  /** How much of the course exists, to each side of the spider: enough for a window of 32:9. */
  ahead: 1500,
  behind: 1000,
  placeLength: 200 * UNITS_PER_METRE,
  milestoneMetres: 100,
} as const;

export const FLIES = {
  inRow: 3,
  spacing: 34,
  share: 0.045,
  fireflyShare: 0.35,
  fireflyChance: 0.1,
};

/** A perch lies this far from its anchor. */
export const PERCH = { x: -125, y: 70 } as const;
export const RESCUE_SECONDS = 1.1;

/** The paw comes up for a spider that has got no further for so many seconds. */
export const PAW = {
  patience: 3,
  perchPatience: 8,
  /** Added at the start, for reading the prompt. */
  grace: 7,
  headway: 40,
  rest: 640,
  rise: 140,
  sink: 420,
  radius: 34,
} as const;

export interface Challenge {
  readonly lives: number;
  /** Falls are free as far as the safety net reaches, until it tears. */
  readonly netMetres: number;
  readonly netCatches: number;
  /** How long a crash leaves the spider unable to shoot. */
  readonly dazeSeconds: number;
  /** The course is halfway from its first figures to its last at this distance. */
  readonly halfwayMetres: number;
  readonly opening: readonly [first: number, last: number];
  readonly wallChance: readonly [first: number, last: number];
  readonly flyChance: readonly [first: number, last: number];
}

export const CHALLENGES: Record<Difficulty, Challenge> = {
  easy: {
    lives: 4,
    netMetres: 200,
    netCatches: 8,
    dazeSeconds: 0.35,
    halfwayMetres: 700,
    opening: [290, 110],
    wallChance: [0.2, 0.8],
    flyChance: [0.95, 0.25],
  },
  medium: {
    lives: 3,
    netMetres: 130,
    netCatches: 6,
    dazeSeconds: 0.55,
    halfwayMetres: 450,
    opening: [270, 100],
    wallChance: [0.25, 0.9],
    flyChance: [0.9, 0.25],
  },
  hard: {
    lives: 3,
    netMetres: 50,
    netCatches: 2,
    dazeSeconds: 0.7,
    halfwayMetres: 300,
    opening: [220, 95],
    wallChance: [0.4, 1],
    flyChance: [0.8, 0.25],
  },
};
