import { type Note, PATCHES, type PatchName } from './instruments';
import type { Gain } from './tone';
import { Voice } from './voice';
import { createWave } from './wave';

/** The voices that play into one bus: a fixed pool to a patch, made once and kept. */
export class Band {
  private readonly pools = new Map<PatchName, readonly Voice[]>();

  constructor(private readonly bus: Gain) {}

  /** Makes the pools ahead of time, so that no first note is late. */
  prepare(patches: readonly PatchName[]): void {
    for (const patch of patches) this.poolOf(patch);
  }

  /** With every voice busy, the one nearest its end gives way. */
  play(note: Note): void {
    this.poolOf(note.patch)
      .reduce((best, voice) => (voice.silentAt < best.silentAt ? voice : best))
      .play(note);
  }

  hush(time: number, release: number): void {
    for (const pool of this.pools.values()) {
      for (const voice of pool) voice.hush(time, release);
    }
  }

  restSilentVoices(now: number): void {
    for (const pool of this.pools.values()) {
      for (const voice of pool) voice.restIfSilent(now);
    }
  }

  private poolOf(name: PatchName): readonly Voice[] {
    const existing = this.pools.get(name);
    if (existing) return existing;

    const patch = PATCHES[name];
    const wave = createWave(this.bus.context, patch);
    const pool = Array.from({ length: patch.voices }, () => new Voice(patch, wave, this.bus));
    this.pools.set(name, pool);
    return pool;
  }
}
