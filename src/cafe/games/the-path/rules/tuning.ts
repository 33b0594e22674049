import type { Input } from '../../../../core/arcade-input';
import type { Point } from '../../../../core/geometry';

export const BUTTON = { id: 'act', code: 'Space' } as const;

export function isPressed({ pressed }: Input): boolean {
  return pressed.includes(BUTTON.id) || pressed.includes(BUTTON.code);
}

/** A stick tilted less than this is at rest. */
export const DEAD_ZONE = 0.25;

export const WAYS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;
export type Facing = keyof typeof WAYS;

export const HERO = { speed: 138, hearts: 5, safeSeconds: 1.5, recoil: 260 } as const;
/** Half the width of whoever walks, and how far aside they slip to get round a corner. */
export const BODY = { half: 11, slip: 22, recoilDrag: 9 } as const;
export const SWORD = { seconds: 0.25, reach: 28, radius: 25, recoil: 300, pauseSteps: 4 } as const;
export const SPIKES = { cycle: 2.4, stirAt: 1.3, upAt: 1.8, radius: 17 } as const;
export const LOOT = { worth: 10, chest: 6, pot: 2, reach: 20, pull: 56, settles: 0.35 } as const;

/** The ceiling comes down on whoever finds nothing for so long, or takes so long in all. */
export const PATIENCE = { idleSeconds: 60, totalSeconds: 240, prizeReach: 52 } as const;
/** Seconds into the death. */
export const DEATH = { lands: 1.6, fades: 3, ends: 8 } as const;

export const WALK = {
  speed: 62,
  /** Shared out between the stops, so that a walk with few is no shorter. */
  length: 1650,
  /** To the heron, and from wherever the cat halts to whoever speaks. */
  firstStop: 260,
  talkingGap: 105,
  dawnSeconds: 3,
  /** Shared out between the creatures, though none has fewer than `fewestLines`. */
  lines: 20,
  fewestLines: 3,
  mostLines: 6,
} as const;

/** Every line stays this long, in any language, so that a paw still mashing the button skips none. */
export const LEAST_LINE_SECONDS = 2;

export interface Nature {
  readonly health: number;
  readonly coins: number;
  readonly speed: number;
  readonly radius: number;
  /** Whether, once killed, it will not walk on with the cat. */
  readonly stays?: boolean;
  /** What touching it does. */
  readonly touch?: 'hurts' | 'shoves';
  /** The far end of its round, from its home. */
  readonly errand?: Point;
  /** It comes at a cat `within` this distance, `until` that one, but only so far from home. */
  readonly comes?: { readonly within: number; readonly until: number; readonly leash: number };
}

const NATURE_LIST = {
  slime: { health: 2, coins: 6, speed: 42, radius: 14, touch: 'hurts', errand: { x: 120, y: 0 } },
  bat: { health: 1, coins: 7, speed: 0, radius: 14 },
  skeleton: {
    health: 3,
    coins: 9,
    speed: 46,
    radius: 13,
    touch: 'hurts',
    errand: { x: 190, y: 0 },
  },
  spider: {
    health: 3,
    coins: 10,
    speed: 24,
    radius: 15,
    touch: 'hurts',
    errand: { x: 0, y: 60 },
    stays: true,
  },
  mouse: {
    health: 1,
    coins: 8,
    speed: 84,
    radius: 10,
    comes: { within: 190, until: 46, leash: 600 },
  },
  toad: { health: 3, coins: 12, speed: 30, radius: 16, touch: 'shoves' },
  serpent: {
    health: 4,
    coins: 14,
    speed: 40,
    radius: 14,
    touch: 'hurts',
    comes: { within: 105, until: 0, leash: 30 },
    stays: true,
  },
  ogre: {
    health: 5,
    coins: 20,
    speed: 58,
    radius: 19,
    touch: 'shoves',
    comes: { within: 230, until: 0, leash: 190 },
  },
} satisfies Record<string, Nature>;

export type Kind = keyof typeof NATURE_LIST;
export const NATURES: Readonly<Record<Kind, Nature>> = NATURE_LIST;
/** A map's digit 1 is the first of these. */
export const KINDS = Object.keys(NATURES) as Kind[];
