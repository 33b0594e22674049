// Runs in the page: plays a script through the real studio into an offline context.
import { createSpeaker, type Volumes } from '../../../src/audio/speaker';
import { Studio, TICK_SECONDS } from '../../../src/audio/studio';
import { Context } from '../../../src/audio/tone';
import type { Cue, Tune } from '../../../src/core/sound';

export interface TimedCue extends Cue {
  readonly at: number;
}

export interface Script {
  readonly seconds: number;
  readonly sampleRate: number;
  readonly volumes: Volumes;
  readonly cues: readonly TimedCue[];
  readonly tune: Tune | null;
}

export interface Recording {
  /** The mean of the two channels, as base64 of 32-bit floats. */
  readonly mono: string;
  readonly channelPeaks: readonly number[];
  /** Audio nodes made after the studio and its tune were set up. */
  readonly nodesAdded: number;
}

/** An offline context can pause only between blocks of this many samples. */
const BLOCK = 128;

function countNodes(native: BaseAudioContext): () => number {
  let count = 0;
  for (const name of Object.getOwnPropertyNames(BaseAudioContext.prototype)) {
    if (!name.startsWith('create')) continue;
    const create = Reflect.get(native, name) as (...values: unknown[]) => unknown;
    Reflect.set(native, name, (...values: unknown[]) => {
      count++;
      return create.apply(native, values);
    });
  }
  return () => count;
}

function toBase64(samples: Float32Array<ArrayBuffer>): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1]);
    reader.readAsDataURL(new Blob([samples]));
  });
}

function peakOf(samples: Float32Array): number {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

/** Rendering pauses for each tick and cue, so the studio meets them just as it does live. */
async function record({ seconds, sampleRate, volumes, cues, tune }: Script): Promise<Recording> {
  const native = new OfflineAudioContext(2, Math.round(seconds * sampleRate), sampleRate);
  const nodesMade = countNodes(native);
  const context = new Context({
    context: native as BaseAudioContext as AudioContext,
    clockSource: 'offline',
    lookAhead: 0,
  });
  const studio = new Studio(context);
  studio.setTune(tune);
  studio.setVolumes(volumes.music, volumes.effects);
  await studio.prepared;
  const nodesAtStart = nodesMade();

  const pauses = new Map<number, (() => void)[]>();
  const schedule = (time: number, action: () => void): void => {
    const block = Math.floor((time * sampleRate) / BLOCK);
    pauses.set(block, [...(pauses.get(block) ?? []), action]);
  };
  for (let time = 0; time < seconds - TICK_SECONDS; time += TICK_SECONDS) {
    schedule(time, () => context.emit('tick'));
  }
  for (const cue of cues) schedule(cue.at, () => studio.play(cue));

  const steps = [...pauses].map(async ([block, actions]) => {
    await native.suspend((block * BLOCK) / sampleRate);
    for (const action of actions) action();
    await native.resume();
  });
  const [buffer] = await Promise.all([native.startRendering(), ...steps]);
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  return {
    mono: await toBase64(left.map((sample, index) => (sample + right[index]) / 2)),
    channelPeaks: [peakOf(left), peakOf(right)],
    nodesAdded: nodesMade() - nodesAtStart,
  };
}

const harness = { record, createSpeaker };

declare global {
  interface Window {
    sound: typeof harness;
  }
}

window.sound = harness;
