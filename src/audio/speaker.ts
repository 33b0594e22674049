import type { Cue, Tune } from '../core/sound';
import type { SoundState } from '../core/sound-state';
import type { Studio } from './studio';

/** From 0 to 1 each; both 0 when muted. */
export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

/** The app's sound. No method throws, whatever state the browser's audio is in. */
export interface Speaker {
  /** Call inside every tap and key press: makes, resumes or rebuilds the context. */
  unlock(): void;
  play(cue: Cue): void;
  /** null is the house track, which loads with Tone. */
  setTune(tune: Tune | null): void;
  setVolumes(volumes: Volumes): void;
  setHidden(hidden: boolean): void;
  state(): SoundState;
}

const DEFAULT_VOLUMES: Volumes = { music: 0.6, effects: 0.8 };
/** Long enough for wireless headphones to wake before their context is given up. */
const STUCK_AFTER_MS = 1500;

/** Sound is never worth an error, and the next tap tries again. */
function attempt(action: () => Promise<void> | void): void {
  try {
    action()?.catch(() => {});
  } catch {}
}

/** Starting Tone and building the studio take a frame each, so a frame may come between them. */
function inNextTask<Value>(value: Value): Promise<Value> {
  return new Promise((resolve) => setTimeout(resolve, 0, value));
}

class BrowserSpeaker implements Speaker {
  private volumes = DEFAULT_VOLUMES;
  private tune: Tune | null = null;
  private hidden = false;
  private tapped = false;
  private loading = false;
  private context: AudioContext | undefined;
  private studio: Studio | undefined;
  /** The audio clock's latest reading, and the wall time at which it was first seen. */
  private reading: { readonly clock: number; readonly seenAt: number } | undefined;

  unlock(): void {
    this.tapped = true;
    if (this.context?.state === 'closed' || this.isClockStuck()) this.discardContext();
    this.runOrSuspend();
  }

  play(cue: Cue): void {
    const canSound = this.isWanted() && this.context?.state === 'running' && !this.isClockStuck();
    if (canSound) attempt(() => this.studio?.play(cue));
  }

  setTune(tune: Tune | null): void {
    this.tune = tune;
    attempt(() => this.studio?.setTune(tune));
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    attempt(() => this.studio?.setVolumes(volumes.music, volumes.effects));
    this.runOrSuspend();
  }

  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    this.runOrSuspend();
  }

  state(): SoundState {
    if (this.isMuted()) return 'muted';
    if (!this.tapped) return 'untapped';
    if (!this.context) return 'refused';
    if (this.context.state !== 'running') return this.context.state;
    if (this.isClockStuck()) return 'stuck';
    return this.studio ? 'running' : 'unloaded';
  }

  private isMuted(): boolean {
    return this.volumes.music === 0 && this.volumes.effects === 0;
  }

  private isWanted(): boolean {
    return this.tapped && !this.hidden && !this.isMuted();
  }

  private runOrSuspend(): void {
    const wanted = this.isWanted();
    attempt(() => this.studio?.setAwake(wanted));
    if (!wanted) {
      this.reading = undefined;
      attempt(() => this.context?.suspend());
      return;
    }

    // Safari needs this inside the tap itself, so it cannot wait for Tone. The state is not
    // checked first, since it still reads "running" while a suspension is under way.
    attempt(() => (this.context ??= new AudioContext()).resume());
    this.readClock();
    if (this.context && !this.studio && !this.loading) attempt(() => this.loadStudio());
  }

  private async loadStudio(): Promise<void> {
    this.loading = true;
    const { createStudio } = await import('./studio')
      .then(inNextTask)
      .finally(() => (this.loading = false));
    if (!this.context) return;

    this.studio = createStudio(this.context);
    this.setTune(this.tune);
    this.setVolumes(this.volumes);
  }

  private readClock(): void {
    if (!this.context || !this.isWanted()) return;
    const clock = this.context.currentTime;
    if (clock !== this.reading?.clock) this.reading = { clock, seenAt: performance.now() };
  }

  /** After a call or the lock screen, an iPhone's context may never move again, even "running". */
  private isClockStuck(): boolean {
    this.readClock();
    return this.reading !== undefined && performance.now() - this.reading.seenAt > STUCK_AFTER_MS;
  }

  private discardContext(): void {
    attempt(() => this.studio?.dispose());
    attempt(() => this.context?.close());
    this.studio = undefined;
    this.context = undefined;
    this.reading = undefined;
  }
}

export function createSpeaker(): Speaker {
  return new BrowserSpeaker();
}
