import { type Note, PATCHES, type PatchName } from './instruments';
import type { Gain } from './tone';
import { Voice } from './voice';
import { createWave } from './wave';

/** The voices that play into one bus: a fixed pool to a patch, made once and kept. */
export class Band {
  private readonly pools = new Map<PatchName, readonly Voice[]>();

  constructor(private readonly bus: Gain) {}

  /** Makes the pools ahead of time, so that no first note is late. All at once would cost frames. */
  async prepare(patches: readonly PatchName[]): Promise<void> {
    for (const patch of patches) {
      await new Promise((resolve) => setTimeout(resolve));
      this.poolOf(patch);
    }
  }

  /**
   * The first free voice plays, so that few are connected at once. With every voice busy, the one
   * nearest its end gives way.
   */
  play(note: Note): void {
    const pool = this.poolOf(note.patch);
    const voice =
      pool.find(({ silentAt }) => silentAt <= note.time) ??
      pool.reduce((best, other) => (other.silentAt < best.silentAt ? other : best));
    voice.play(note);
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
