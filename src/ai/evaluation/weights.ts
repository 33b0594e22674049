import { clamp } from '../../core/geometry';
import { PATTERNS, SHAPE_COUNT } from './patterns';
import { FAMILIES, type Family, phaseCount } from './phases';

/**
 * Log-odds for the seat to move, by family. A cell is worth its pattern's weight, which all phases
 * share, plus its shape's weight in the present phase.
 */
export type Weights = Readonly<Record<Family, Float32Array>>;
export type PackedWeights = Readonly<Record<Family, string>>;

export function weightCount(family: Family): number {
  return PATTERNS.length + phaseCount(family) * SHAPE_COUNT;
}

export function shapeSlot(phase: number, shape: number): number {
  return PATTERNS.length + phase * SHAPE_COUNT + shape;
}

// A weight is stored as one letter, which gzip then codes in about five bits. Steps widen away
// from zero, since most weights are small.
const LETTERS = Array.from({ length: 92 }, (_, index) => String.fromCharCode(35 + index))
  .join('')
  .replace('\\', '');
const ZERO = (LETTERS.length - 1) / 2;
const FINEST_STEP = 1 / 96;
const WIDENING = 18;

function packWeight(weight: number): string {
  const step = Math.round(WIDENING * Math.asinh(weight / FINEST_STEP / WIDENING));
  return LETTERS[ZERO + clamp(step, -ZERO, ZERO)];
}

function unpackWeight(letter: string): number {
  return FINEST_STEP * WIDENING * Math.sinh((LETTERS.indexOf(letter) - ZERO) / WIDENING);
}

export function byFamily<Value>(make: (family: Family) => Value): Record<Family, Value> {
  const entries = FAMILIES.map((family) => [family, make(family)]);
  return Object.fromEntries(entries) as Record<Family, Value>;
}

export function packWeights(weights: Weights): PackedWeights {
  return byFamily((family) => Array.from(weights[family], packWeight).join(''));
}

export function unpackWeights(packed: PackedWeights): Weights {
  return byFamily((family) => Float32Array.from(packed[family], unpackWeight));
}
