import { createRandom } from '../core/random';
import type { Patch } from './instruments';
import type { BaseContext } from './tone';

/** Every browser's oscillator holds at least this many. */
const NOISE_HARMONICS = 2000;
const NOISE_SEED = 9;

/** Noise is a wave of random harmonics, so that drums need no other kind of voice. */
function noiseHarmonics(): number[] {
  const random = createRandom(NOISE_SEED);
  return Array.from({ length: NOISE_HARMONICS }, () => random() - 0.5);
}

export function createWave(context: BaseContext, patch: Patch): PeriodicWave {
  const harmonics = patch.harmonics === 'noise' ? noiseHarmonics() : patch.harmonics;
  const sines = Float32Array.from([0, ...harmonics]);
  return context.createPeriodicWave(new Float32Array(sines.length), sines);
}
