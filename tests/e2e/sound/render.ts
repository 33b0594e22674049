import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import type { Recording, Script, TimedCue } from './harness';
import { SAMPLE_RATE } from './measure';

export interface Render extends Omit<Recording, 'mono'> {
  readonly samples: Float32Array;
  readonly peak: number;
}

/** The faders have settled by now. */
export const START = 0.3;

export async function bundleHarness(): Promise<string> {
  const entry = fileURLToPath(new URL('harness.ts', import.meta.url));
  const result = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'harness' } },
  });
  const [bundle] = [result].flat();
  if (!('output' in bundle)) throw new Error('Vite returned no bundle');
  return bundle.output[0].code;
}

/** Effects alone at full volume, unless the script says otherwise. */
export async function render(
  page: Page,
  script: Partial<Script> & Pick<Script, 'seconds'>,
): Promise<Render> {
  const { mono, ...rest } = await page.evaluate((whole) => window.sound.record(whole), {
    sampleRate: SAMPLE_RATE,
    volumes: { music: 0, effects: 1 },
    cues: [],
    tune: null,
    ...script,
  });
  const samples = new Float32Array(new Uint8Array(Buffer.from(mono, 'base64')).buffer);
  return { ...rest, samples, peak: Math.max(...rest.channelPeaks) };
}

/** Waves as the board plays them: 300 ms apart at first, and speeding up to 30 ms. */
export function chain(waves: number, countOf: (step: number) => number): TimedCue[] {
  let next = START;
  return Array.from({ length: waves }, (_, step) => {
    const at = next;
    next += Math.max(0.03, 0.3 * 0.9 ** step);
    return { name: 'topple', step, count: countOf(step), at };
  });
}

export function withSteals(waves: readonly TimedCue[]): TimedCue[] {
  return waves.flatMap((wave) => [wave, { ...wave, name: 'steal' }]);
}
