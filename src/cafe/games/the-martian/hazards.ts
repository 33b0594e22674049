import type { Point } from '../../../core/geometry';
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
