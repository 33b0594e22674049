import { type Difficulty, FIELD } from '../../../game';

/** The walls, between which everything moves. The cupboards stand above. */
export const FLOOR = { left: 4, right: FIELD.width - 4, top: 122, bottom: FIELD.height - 4 };

export const LEVEL_SECONDS = 30;
export const LEVELS = { least: 1, most: 12, usual: 8 };
export const FIRST_PURSUERS = { least: 1, most: 8, usual: 2 };
/** The last level's celebration runs for this long before the result is called. */
export const PARTY_SECONDS = 2;

/** Speed in units a second and pull in units a second, each second: in level 1, and each level's gain. */
export const CHASE = { speed: 140, speedGain: 13, pull: 110, pullGain: 24 };

/**
 * The first boss's level is the hump of the night: it counts as `gains` levels' worth of speed and
 * pull. Each later one adds little to those, and in so thick a crowd begins with all nine lives.
 */
export const HUMP = { level: 4, gains: 4.8, laterGain: 0.2, lives: 9 };

/** The share of their lead that pursuers use: they learn to cut corners as the night goes on. */
export const CUNNING = { first: 0.4, gain: 0.3 };

export interface Challenge {
  readonly lives: number;
  /** Multiplies the speed and pull of level 1. */
  readonly pace: number;
  /** Multiplies what each level adds to them. */
  readonly growth: number;
}

export const CHALLENGES: Record<Difficulty, Challenge> = {
  easy: { lives: 9, pace: 0.8, growth: 0.12 },
  medium: { lives: 3, pace: 1, growth: 1 },
  hard: { lives: 3, pace: 1.45, growth: 1.1 },
};

export const CAT = {
  start: { x: FIELD.width / 2, y: 400 },
  radius: 10,
  topSpeed: 235,
  margin: 20,
  dragGain: 1.25,
  /** How far a finger's aim may run ahead, so that turning back is never a long way. */
  leash: 70,
  mercySeconds: 2,
  /** A caught cat's hiss throws back whatever is this near, this fast. */
  hissReach: 130,
  hissSpeed: 90,
};

const SMALL_KINDS = ['tracker', 'cutter', 'skidder'] as const;
export type BossKind = 'ram' | 'cyclone';
export type Kind = (typeof SMALL_KINDS)[number] | BossKind;

export interface Build {
  readonly radius: number;
  readonly mass: number;
  /** Multiply the level's speed and pull. */
  readonly speed: number;
  readonly pull: number;
  /** In seconds: the furthest ahead of the cat that it aims. */
  readonly lead: number;
}

export const BUILDS: Record<Kind, Build> = {
  tracker: { radius: 15, mass: 1, speed: 1, pull: 1, lead: 0 },
  cutter: { radius: 15, mass: 1, speed: 0.92, pull: 1.1, lead: 1.6 },
  skidder: { radius: 14, mass: 1, speed: 1.2, pull: 0.7, lead: 0.4 },
  ram: { radius: 27, mass: 6, speed: 0.5, pull: 0.7, lead: 0 },
  cyclone: { radius: 29, mass: 8, speed: 0.4, pull: 0.6, lead: 0.5 },
};

export const ARRIVAL = {
  warningSeconds: 2.4,
  staggerSeconds: 0.2,
  /** With less than this between it and the cat, a newcomer picks another place. */
  clearance: 55,
  secondWarningSeconds: 0.7,
  placesTried: 14,
};

/** Vacuums shy away from each other inside `room`, with up to `push` times their pull. */
export const SPACING = { room: 80, push: 1.7 };
/** Shares of speed lost each second. Without the first, one could orbit a resting cat for ever. */
export const FRICTION = { rolling: 0.25, dizzy: 1, flat: 3, boss: 6 };
export const FLAT_SECONDS = 1.2;

export const DODGE = {
  /** Gaps between the hit circles: a near miss comes inside `close`, from outside `clear`. */
  close: 24,
  clear: 34,
  /** As a share of the vacuum's top speed. */
  leastSpeed: 0.45,
  streakSeconds: 3.5,
  /** A dodged vacuum that hits anything this soon is left dizzy. */
  fooledSeconds: 1.3,
  dizzySeconds: 1.3,
};

/** Each boss prowls, warns and then strikes, for these many seconds. */
export const BOSSES = {
  ram: { afterLevel: 3, prowl: 2.4, warn: 0.9, strike: 1.6 },
  cyclone: { afterLevel: 6, prowl: 4, warn: 1, strike: 2.2 },
} as const;
export const BOSS_KINDS = Object.keys(BOSSES) as BossKind[];
export const isBoss = (kind: Kind): kind is BossKind => kind in BOSSES;
/** Multiply the ram's own speed and pull. */
export const CHARGE = { speed: 4, pull: 8 };
export const SUCTION = { reach: 230, speed: 105 };

/** The bosses that have come by this level, and one more small pursuer than in the last. */
export function rosterOf(level: number, first: number): Kind[] {
  const bosses = BOSS_KINDS.filter((kind) => level > BOSSES[kind].afterLevel);
  const small = Array.from({ length: first + level - 1 }, (_, index) => index % SMALL_KINDS.length);
  return [...bosses, ...small.map((index) => SMALL_KINDS[index])];
}
