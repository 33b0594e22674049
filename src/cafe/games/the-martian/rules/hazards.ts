import type { Point } from '../../../../core/geometry';
import { ROVER } from './tuning';

export type HazardKind = 'stone' | 'boulder' | 'spire' | 'saucer';

/** A hit box: all within `radius` of a box about the hazard's place. */
interface Shape {
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly radius: number;
}

/** A rock's place is at its foot, so that half of it is buried and no slope leaves it hanging. */
export const SHAPES: Record<HazardKind, Shape> = {
  stone: { halfWidth: 0, halfHeight: 10, radius: 12 },
  boulder: { halfWidth: 0, halfHeight: 22, radius: 15 },
  spire: { halfWidth: 0, halfHeight: 80, radius: 8 },
  saucer: { halfWidth: 17, halfHeight: 0, radius: 10 },
};

/** A rover that is further than this to either side of a hazard is well clear of it. */
export const HAZARD_REACH = 52;

export interface Hazard extends Point {
  readonly kind: HazardKind;
}

const { middle, halfHeight, radius } = ROVER;

/** Between the hit boxes of a hazard and a rover at `x` and `y`; below zero is a crash. */
export function gapTo(hazard: Hazard, x: number, y: number): number {
  const shape = SHAPES[hazard.kind];
  const across = Math.max(0, Math.abs(x - hazard.x) - shape.halfWidth);
  const down = Math.max(0, Math.abs(y - middle - hazard.y) - shape.halfHeight - halfHeight);
  return Math.sqrt(across * across + down * down) - shape.radius - radius;
}

/** What a formation asks of the player. */
export type Move = 'tap' | 'hold' | 'duck';

export interface Formation {
  readonly move: Move;
  /** The distance from which it appears, on medium. */
  readonly from: number;
  /** What stands side by side, to be jumped. */
  readonly below: readonly HazardKind[];
  /** How many saucers hang over the way. */
  readonly above: number;
}

export const FORMATIONS: readonly Formation[] = [
  { move: 'tap', from: 0, below: ['stone'], above: 0 },
  { move: 'duck', from: 900, below: [], above: 1 },
  { move: 'hold', from: 1400, below: ['boulder'], above: 0 },
  { move: 'hold', from: 2500, below: ['spire'], above: 0 },
  { move: 'hold', from: 3300, below: ['boulder', 'stone'], above: 0 },
  { move: 'hold', from: 4200, below: ['saucer'], above: 0 },
  { move: 'tap', from: 5200, below: ['stone'], above: 1 },
  { move: 'hold', from: 6000, below: ['stone', 'spire', 'stone'], above: 0 },
  { move: 'duck', from: 7000, below: [], above: 2 },
  { move: 'tap', from: 8200, below: ['stone', 'stone'], above: 0 },
  { move: 'tap', from: 9400, below: ['boulder'], above: 1 },
  { move: 'hold', from: 10_800, below: ['boulder', 'spire', 'boulder'], above: 0 },
  { move: 'tap', from: 12_400, below: ['saucer'], above: 1 },
  { move: 'hold', from: 14_000, below: ['stone', 'boulder', 'spire', 'spire'], above: 0 },
  { move: 'duck', from: 15_400, below: [], above: 3 },
];
