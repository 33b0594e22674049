import type { Track, Tune } from '../core/sound';
import type { Note } from './instruments';
import { parsePitch } from './pitch';
import { safeClamp } from './safe-clamp';

/** One round of a track, its notes in order and timed from its start. */
export interface Loop {
  readonly notes: readonly Note[];
  readonly seconds: number;
}

const SECONDS_PER_MINUTE = 60;
/** Drums ignore it; a pitched instrument given an `x` plays middle C. */
const HIT_PITCH = 60;
const MAX_SWING = 0.5;

function pitchesOf(step: string): number[] {
  if (step === '.' || step === '-') return [];
  return step === 'x' ? [HIT_PITCH] : step.split('+').map(parsePitch);
}

function readTrack(track: Track, tempo: number): Loop {
  const stepSeconds = (track.beatsPerStep * SECONDS_PER_MINUTE) / tempo;
  if (!Number.isFinite(stepSeconds) || stepSeconds <= 0) {
    throw new Error('Tempo and beatsPerStep must be above 0');
  }
  const steps = track.notes.split(/[\s|]+/).filter((step) => step !== '');
  const swing = safeClamp(track.swing ?? 0, 0, MAX_SWING);
  const timeOf = (index: number): number => (index + (index % 2) * swing) * stepSeconds;

  const notes = steps.flatMap((step, index) => {
    let end = index + 1;
    while (steps[end] === '-') end++;
    return pitchesOf(step).map((pitch) => ({
      patch: track.instrument,
      pitch,
      time: timeOf(index),
      seconds: timeOf(end) - timeOf(index),
      level: safeClamp(track.level ?? 1, 0, 1),
      pan: safeClamp(track.pan ?? 0, -1, 1),
    }));
  });
  return { notes, seconds: steps.length * stepSeconds };
}

/** Throws on a mistake in the tune, so that a test can check one by reading it. */
export function readTune(tune: Tune): Loop[] {
  return tune.tracks.map((track) => readTrack(track, tune.tempo));
}
