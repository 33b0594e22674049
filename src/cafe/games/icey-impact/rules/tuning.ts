import type { Difficulty } from '../../../game';

/** Knock-outs, or coins. */
export const TO_WIN = 3;

export const SNOWBALL = {
  radius: 23,
  /** From the centre of the rink. */
  start: 80,
  /** Its middle may hang this far over the edge before it falls. */
  overhang: 4,
} as const;

/** Hit harder than it hits back, a snowball sees stars and pushes feebly. */
export const DAZE = { leastSpeed: 130, secondsPerSpeed: 0.002, mostSeconds: 0.45, push: 0.2 };

/** Just after a hit neither can push at the other, so a shove grows into ever wider bounces. */
export const RECOIL_SECONDS = 0.18;

export interface Ice {
  /** Under a full stick, in units a second, each second. */
  readonly push: number;
  /** The rate at which speed is lost. */
  readonly drag: number;
}

/** Between two people. Against the computer the ice is always medium. */
export const ICES: Record<Difficulty, Ice> = {
  easy: { push: 440, drag: 1.7 },
  medium: { push: 380, drag: 0.95 },
  hard: { push: 320, drag: 0.4 },
};

export const RINK = {
  /** After each thaw. The last is too small for two, so every round ends. */
  radii: [154, 130, 106, 80, 52, 16],
  /** How far each smaller rink may lie off centre, as a share of the room that it has. */
  drift: 0.6,
  firstCrackSeconds: 14,
  crackSeconds: 2.5,
  thawSeconds: 0.8,
  restSeconds: 5,
  /** The frosted band along the edge, which slows a snowball that is on its way out. */
  frost: 22,
  frostDrag: 1.9,
} as const;

export const COIN = {
  radius: 13,
  /** From the edge. */
  inset: 25,
  /** From either snowball, when its landing place is shown. */
  clearance: 70,
  firstSeconds: 9,
  secondsApart: 12,
  warningSeconds: 2.4,
  /** Reached by both at once, it is tossed up for this long. */
  tossSeconds: 1,
} as const;

export const PAUSE = { splashSeconds: 2, readySeconds: 1.2 } as const;

/** How the computer errs. */
export interface Strength {
  /** Seconds by which what it sees is out of date. */
  readonly lag: number;
  /** The most radians by which its thumb is off. */
  readonly wobble: number;
  /** The most by which it misjudges where the edge is. */
  readonly misjudging: number;
  /** The share of its time in which it has no plan. */
  readonly dawdling: number;
  /** The share of the full push with which it attacks. */
  readonly vigour: number;
  /** The chance that it thinks of sidestepping a charge, or of ramming whoever waits for a coin. */
  readonly cunning: number;
  /** Seconds of play before it attacks freely, so that a person can get the feel of the ice. */
  readonly warmUp: number;
}

export const STRENGTHS: Record<Difficulty, Strength> = {
  easy: {
    lag: 0.3,
    wobble: 0.5,
    misjudging: 34,
    dawdling: 0.28,
    vigour: 0.65,
    cunning: 0,
    warmUp: 30,
  },
  medium: {
    lag: 0.25,
    wobble: 0.33,
    misjudging: 20,
    dawdling: 0.14,
    vigour: 0.82,
    cunning: 0.4,
    warmUp: 30,
  },
  hard: {
    lag: 0.15,
    wobble: 0.25,
    misjudging: 10,
    dawdling: 0.08,
    vigour: 0.9,
    cunning: 0.6,
    warmUp: 15,
  },
};
