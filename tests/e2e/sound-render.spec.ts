import { expect, test } from '@playwright/test';
import type { CueName, InstrumentName, Tune } from '../../src/core/sound';
import type { TimedCue } from './sound/harness';
import {
  clickOf,
  endOf,
  highPass,
  levelOf,
  levelsOf,
  loudestOf,
  onPhone,
  onsetsOf,
  pitchOf,
  slice,
  strengthOf,
} from './sound/measure';
import { bundleHarness, chain, render, START, withSteals } from './sound/render';

const LONGEST_SECONDS: Record<CueName, number> = {
  tap: 0.15,
  drop: 0.3,
  refuse: 0.5,
  topple: 0.6,
  steal: 0.3,
  win: 3,
  loss: 3,
  draw: 3,
};
const CUE_NAMES = Object.keys(LONGEST_SECONDS) as CueName[];
const FULL = { music: 1, effects: 1 };
/** Below this the mixer's guard leaves samples untouched. */
const CLEAN_LEVEL = 0.85;
/** The studio starts a sound this long after its cue. */
const LEAD = 0.02;
const D_PENTATONIC = [2, 4, 6, 9, 11];

function swelling(step: number): number {
  return Math.min(70, step + 1);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Keeps a figure that docs/sound.md quotes; `--reporter json` shows them. */
function note(name: string, value: number): number {
  test.info().annotations.push({ type: name, description: value.toFixed(2) });
  return value;
}

let harness = '';

test.beforeAll(async () => {
  harness = await bundleHarness();
});

test.beforeEach(async ({ page }) => {
  await page.addScriptTag({ content: harness });
});

test('each cue is prompt, audible on a phone speaker, and ends', async ({ page }) => {
  for (const name of CUE_NAMES) {
    const { samples, peak } = await render(page, { seconds: 4, cues: [{ name, at: START }] });
    expect(onsetsOf(samples, 6)[0] - START, name).toBeLessThan(0.04);
    expect(note(`${name} phone dB`, loudestOf(onPhone(samples))), name).toBeGreaterThan(-30);
    expect(note(`${name} s`, endOf(samples) - START), name).toBeLessThan(LONGEST_SECONDS[name]);
    expect(note(`${name} peak`, peak), name).toBeLessThan(CLEAN_LEVEL);
  }
});

test('topples climb the scale in runs that rise, and stop short of shrill', async ({ page }) => {
  const cues = chain(88, () => 1);
  const { samples } = await render(page, { seconds: 5.5, cues });
  const pitches = cues.map(({ at }) => pitchOf(slice(samples, at + LEAD, at + LEAD + 0.025)));

  expect(pitches.slice(0, 10)).toEqual([62, 64, 66, 69, 71, 74, 76, 78, 81, 83]);
  expect(pitches.filter((pitch) => !D_PENTATONIC.includes(pitch % 12))).toEqual([]);
  const rises = pitches.slice(1).filter((pitch, index) => pitch > pitches[index]);
  expect(note('rises', rises.length)).toBeGreaterThanOrEqual(75);
  const quarters = [0, 22, 44, 66].map((from) => mean(pitches.slice(from, from + 22)));
  expect(quarters).toEqual(quarters.toSorted((first, second) => first - second));
  expect(note('top pitch', Math.max(...pitches))).toBeLessThanOrEqual(96);
});

test('topples in the same wave add notes to a strum', async ({ page }) => {
  const third = 66;
  const strengthFor = async (count: number): Promise<number> => {
    const cues: TimedCue[] = [{ name: 'topple', count, at: START }];
    const { samples } = await render(page, { seconds: 1, cues });
    return strengthOf(slice(samples, START, START + 0.25), third);
  };
  expect(await strengthFor(2)).toBeGreaterThan(10 * (await strengthFor(1)));
});

test('effects move to the key of the tune', async ({ page }) => {
  const { samples } = await render(page, {
    seconds: 1,
    tune: { tempo: 100, key: 'F', tracks: [] },
    cues: [{ name: 'topple', at: START }],
  });
  expect(pitchOf(slice(samples, START, START + 0.2))).toBe(65);
});

for (const waves of [50, 88]) {
  test(`a chain of ${waves} waves neither drones nor clips`, async ({ page }) => {
    const topples = chain(waves, swelling);
    const last = topples[waves - 1].at;
    const bare = await render(page, { seconds: 6, cues: topples });
    expect(onsetsOf(bare.samples, 9)).toHaveLength(waves);
    expect(note('tail s', endOf(bare.samples) - last)).toBeLessThan(0.2);
    const treble = levelOf(highPass(bare.samples, 4000)) - levelOf(bare.samples);
    expect(note('treble dB', treble)).toBeLessThan(-12);

    const cues: TimedCue[] = [...withSteals(topples), { name: 'win', at: last + 0.03 }];
    const whole = await render(page, {
      seconds: 7,
      volumes: FULL,
      cues: cues.map((cue) => ({ ...cue, pan: 1 })),
    });
    expect(note('peak', whole.peak)).toBeLessThan(CLEAN_LEVEL);
    expect(whole.nodesAdded).toBe(0);
  });
}

test('nine waves in ten stay distinct through steals at ten frames a second', async ({ page }) => {
  const cues = withSteals(chain(50, swelling)).map((cue) => ({
    ...cue,
    at: Math.ceil(cue.at * 10) / 10,
  }));
  const { samples, peak } = await render(page, { seconds: 5, cues });
  expect(note('onsets', onsetsOf(samples, 6).length)).toBeGreaterThanOrEqual(45);
  expect(note('peak', peak)).toBeLessThan(CLEAN_LEVEL);
});

test('hundreds of cues in one frame do not clip or linger', async ({ page }) => {
  const others = CUE_NAMES.flatMap((name) => Array.from({ length: 20 }, () => ({ name })));
  const cues = [...withSteals(chain(88, () => 70)), ...others].map((cue) => ({
    ...cue,
    at: START,
    pan: 1,
  }));
  const withMusic = await render(page, { seconds: 2, volumes: FULL, cues });
  expect(note('peak', withMusic.peak)).toBeLessThan(1);
  expect(withMusic.nodesAdded).toBe(0);

  const { samples } = await render(page, { seconds: 4, cues });
  expect(endOf(samples) - START).toBeLessThan(LONGEST_SECONDS.win);
});

test('a cue with senseless numbers still sounds', async ({ page }) => {
  const cues = [NaN, Infinity, -3, 1.5].map((value, index): TimedCue => ({
    name: 'topple',
    step: value,
    count: value,
    pan: value,
    at: START + index * 0.5,
  }));
  const { samples } = await render(page, { seconds: 2.5, cues });
  for (const { at } of cues) expect(levelOf(slice(samples, at, at + 0.1))).toBeGreaterThan(-30);
});

test('the house track loops with no gap or click, under the effects', async ({ page }) => {
  // Every track has come round by 80 seconds.
  const music = await render(page, { seconds: 86, volumes: { music: 0.6, effects: 0 } });
  const playing = slice(music.samples, 2);
  const levels = levelsOf(playing, 0.1);
  const average = note('music dB', levelOf(playing));
  expect(note('quietest dB', Math.min(...levels))).toBeGreaterThan(average - 10);
  expect(note('loudest dB', Math.max(...levels))).toBeLessThan(average + 10);
  expect(note('click dB', clickOf(playing))).toBeLessThan(-70);
  expect(note('music on phone dB', levelOf(onPhone(playing)))).toBeGreaterThan(-45);
  expect(music.nodesAdded).toBe(0);

  for (const name of ['drop', 'refuse', 'topple', 'steal', 'win', 'loss'] as const) {
    const { samples } = await render(page, {
      seconds: 2,
      volumes: { music: 0, effects: 0.8 },
      cues: [{ name, at: START }],
    });
    expect(note(`${name} over music dB`, loudestOf(samples) - average), name).toBeGreaterThan(6);
  }
});

test('every instrument of a tune sounds', async ({ page }) => {
  const pitched: InstrumentName[] = ['pad', 'keys', 'bell', 'pluck', 'chip', 'bass'];
  const drums: InstrumentName[] = ['kick', 'snare', 'hat'];
  for (const instrument of [...pitched, ...drums]) {
    const notes = pitched.includes(instrument) ? 'A4 - - -' : 'x . . .';
    const tune: Tune = { tempo: 60, key: 'C', tracks: [{ instrument, beatsPerStep: 1, notes }] };
    const { samples } = await render(page, { seconds: 1.5, volumes: FULL, tune });
    expect(note(`${instrument} dB`, loudestOf(samples)), instrument).toBeGreaterThan(-45);
    expect(pitchOf(slice(samples, 0.3, 0.6)) === 69, instrument).toBe(pitched.includes(instrument));
  }
});

test('a live speaker starts at a tap, sleeps while hidden and outlives its context', async ({
  page,
}) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const live = await page.evaluateHandle(() => {
    const contexts: AudioContext[] = [];
    let meter: AnalyserNode | undefined;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
        meter = this.createAnalyser();
        meter.connect(this.destination);
        Object.defineProperty(this, 'destination', { value: meter });
      }
    };
    const speaker = window.sound.createSpeaker();
    window.addEventListener('keydown', () => speaker.unlock());
    const isSounding = (): boolean => {
      const samples = new Float32Array(1024);
      meter?.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > 0.005);
    };
    return { speaker, contexts, isSounding };
  });
  const states = () => live.evaluate(({ contexts }) => contexts.map(({ state }) => state));
  const isSounding = () => live.evaluate((handle) => handle.isSounding());
  expect(await states()).toEqual([]);

  await page.keyboard.press('a');
  await expect.poll(isSounding).toBe(true);
  await live.evaluate(({ speaker }) => speaker.setHidden(true));
  await expect.poll(states).toEqual(['suspended']);
  await live.evaluate(({ speaker }) => speaker.setHidden(false));
  await expect.poll(states).toEqual(['running']);

  await live.evaluate(({ contexts }) => contexts[0].close());
  await page.keyboard.press('a');
  await expect.poll(states).toEqual(['closed', 'running']);
  await expect.poll(isSounding).toBe(true);
  expect(errors).toEqual([]);
});
