/** A weight is stored as a whole number of these steps. */
const STEP = 1 / 256;

export function packCrowdWeights(weights: Float64Array): string {
  return Array.from(weights, (weight) => Math.round(weight / STEP)).join(' ');
}

export function unpackCrowdWeights(packed: string): Float64Array {
  return Float64Array.from(packed.split(' '), (steps) => Number(steps) * STEP);
}
