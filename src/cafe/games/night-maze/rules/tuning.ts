import type { Difficulty } from '../../../game';

// Lengths are in cells of the maze, and times in seconds.

export type Role = 'prey' | 'hunter';

export const WINS_NEEDED = 3;

export const PLAN = {
  /** The path from the prey's start to the gate. */
  shortestEscape: 24,
  longestEscape: 36,
  /** No flaps may cut that path shorter than this. */
  shortestShortCut: 20,
  /** The path between the two starts. */
  leastGap: 9,
  mostGap: 13,
  flaps: 6,
  /** A flap joins cells that are at least this far apart for the hunter. */
  leastDetour: 7,
  /** The share of junctions that have an arrow. */
  signs: 0.35,
} as const;

export const CLOCK = {
  ready: 2.4,
  /** The hunter counts for this long before it may move. */
  headStart: 1,
  backGate: 30,
  dawn: 45,
  over: 3,
} as const;

export const SPEED: Record<Role, number> = { prey: 2.2, hunter: 2.56 };
/** The same for both, so that a hunter who has only waited cannot run the prey down. */
export const DAWN_SPEED = 4.2;
export const REACH: Record<Role, number> = { prey: 4.4, hunter: 2.8 };
/** Between two people, difficulty scales both torches. */
export const TORCH_SCALE: Record<Difficulty, number> = { easy: 1.3, medium: 1, hard: 0.65 };

export const CATCH_DISTANCE = 0.5;
export const GATE_DISTANCE = 0.25;

export const STICK = {
  deadZone: 0.15,
  fullTilt: 0.5,
  /** The lesser axis counts from this share of the greater. */
  slant: 0.45,
  /** From this share the stick is diagonal, and a turning is preferred to going straight on. */
  diagonal: 0.8,
  /** A cat slides this far to an opening that it has missed or not yet reached. */
  assist: 0.8,
} as const;

export interface ComputerSkill {
  /** The share of its role's speed. */
  readonly pace: number;
  /** Between two looks around. */
  readonly reaction: number;
  /** The longest that it dithers at a junction. */
  readonly dither: number;
  readonly readsSigns: boolean;
  /** How long it keeps clear of the place where it saw the hunter. */
  readonly wariness: number;
}

export const COMPUTER_SKILLS: Record<Difficulty, ComputerSkill> = {
  easy: { pace: 0.62, reaction: 0.35, dither: 0.6, readsSigns: false, wariness: 2 },
  medium: { pace: 0.8, reaction: 0.25, dither: 0.25, readsSigns: true, wariness: 2 },
  hard: { pace: 1, reaction: 0.15, dither: 0, readsSigns: true, wariness: 2.5 },
};
