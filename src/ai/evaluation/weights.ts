import { clamp } from '../../core/geometry';
import { FEATURES } from '../general/features';
import { PATTERN_SPACE, PATTERNS } from './patterns';
import { FAMILIES, type Family, isShaped, layerCount } from './phases';
import { type Vocabulary, vocabularyFrom } from './vocabulary';

/** Log-odds for the seat to move, by family: a weight for each pattern, then the layers. */
export type Weights = Readonly<Record<Family, Float32Array>>;
export type PackedWeights = Readonly<Record<Family, string>>;

const PLAIN_PATTERNS = vocabularyFrom(PATTERNS, PATTERN_SPACE);

export function vocabularyOf(family: Family): Vocabulary {
  return isShaped(family) ? FEATURES : PLAIN_PATTERNS;
}

export function weightCount(family: Family): number {
  const { patterns, shapeCount } = vocabularyOf(family);
  return patterns.length + layerCount(family) * shapeCount;
}

/** Where a layer keeps the weight for the shape of pattern number `slot`. */
export function shapeSlot(vocabulary: Vocabulary, layer: number, slot: number): number {
  const { patterns, shapeCount } = vocabulary;
  return patterns.length + layer * shapeCount + patterns[slot].shape;
}

/** A pattern is worth its own weight, plus its shape's in each layer that applies. */
export function worthOf(
  weights: Float32Array,
  vocabulary: Vocabulary,
  layers: readonly number[],
  slot: number,
): number {
  let worth = weights[slot];
  for (const layer of layers) worth += weights[shapeSlot(vocabulary, layer, slot)];
  return worth;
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
