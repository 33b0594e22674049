import type { Cue, Tune } from '../core/sound';
import { Band } from './band';
import { Effects } from './effects';
import { HOUSE_TUNE } from './house-tune';
import type { PatchName } from './instruments';
import { Mixer } from './mixer';
import { EFFECT_PATCHES } from './phrases';
import { tonicOf } from './pitch';
import { Playhead } from './playhead';
import { readTune } from './score';
import { Context, setContext } from './tone';

export const TICK_SECONDS = 0.1;
/** Music is booked this far ahead, so that it plays on through a slow frame. */
const LOOK_AHEAD = 0.6;
/** A note booked for a moment that the audio thread has just passed would lose its attack. */
const LEAD = 0.02;
/** Lets the old tune fade before the new one starts. */
const TUNE_CHANGE = { release: 0.08, pause: 0.3 };
const HUSH_RELEASE = 0.002;

/** Everything that sounds in one audio context. It starts silent, with no tune. */
export class Studio {
  /** Settles once every voice that has been asked for is made, and the tune is under way. */
  prepared = Promise.resolve();
  private readonly mixer: Mixer;
  private readonly musicBand: Band;
  private readonly effectsBand: Band;
  private readonly effects = new Effects();
  private tune: Tune | undefined;
  private tonic = tonicOf(HOUSE_TUNE.key);
  private playheads: readonly Playhead[] = [];
  private musicOn = false;
  private effectsOn = false;

  constructor(private readonly context: Context) {
    // Without this, Tone makes a second AudioContext as soon as it builds a node.
    setContext(context);
    this.mixer = new Mixer(context);
    this.musicBand = new Band(this.mixer.musicBus);
    this.effectsBand = new Band(this.mixer.effectsBus);
    this.prepared = this.prepare(this.effectsBand, EFFECT_PATCHES);
    context.on('tick', () => this.tick());
  }

  play(cue: Cue): void {
    if (!this.effectsOn) return;
    const notes = this.effects.notesFor(cue, this.context.immediate() + LEAD, this.tonic);
    for (const note of notes) this.effectsBand.play(note);
  }

  /** A tune with a mistake in it throws, and leaves the old one playing. */
  setTune(choice: Tune | null): void {
    const tune = choice ?? HOUSE_TUNE;
    if (tune === this.tune) return;
    const loops = readTune(tune);
    this.tonic = tonicOf(tune.key);
    this.tune = tune;
    this.musicBand.hush(this.context.immediate(), TUNE_CHANGE.release);
    this.playheads = [];

    const instruments = tune.tracks.map((track) => track.instrument);
    const prepared: Promise<void> = this.prepare(this.musicBand, instruments).then(() => {
      const isOutdated = prepared !== this.prepared;
      if (isOutdated) return;
      const start = this.context.immediate() + TUNE_CHANGE.pause;
      this.playheads = loops.map((loop) => new Playhead(loop, start));
    });
    this.prepared = prepared;
  }

  setVolumes(music: number, effects: number): void {
    this.musicOn = music > 0;
    this.effectsOn = effects > 0;
    this.mixer.setVolumes(music, effects);
  }

  /** Asleep, it has no timer, and no half-played effect waiting for its return. */
  setAwake(awake: boolean): void {
    // A hidden page is silent, so a plain timer serves as well as Tone's worker.
    const clockSource = awake ? 'timeout' : 'offline';
    if (clockSource !== this.context.clockSource) this.context.clockSource = clockSource;
    if (!awake) this.effectsBand.hush(this.context.immediate(), HUSH_RELEASE);
  }

  /** The nodes go with their context, which its maker closes. */
  dispose(): void {
    this.context.clockSource = 'offline';
  }

  /** A voice that cannot be made now is tried again with its first note. */
  private prepare(band: Band, patches: readonly PatchName[]): Promise<void> {
    return this.prepared.then(() => band.prepare(patches)).catch(() => {});
  }

  private tick(): void {
    const now = this.context.immediate();
    this.musicBand.restSilentVoices(now);
    this.effectsBand.restSilentVoices(now);
    if (!this.musicOn) return;

    const notes = this.playheads.flatMap((head) => head.take(now + LEAD, now + LOOK_AHEAD));
    // Tracks may share an instrument's voices, and a voice must be given its notes in order.
    notes.sort((first, second) => first.time - second.time);
    for (const note of notes) this.musicBand.play(note);
  }
}

export function createStudio(native: AudioContext): Studio {
  return new Studio(
    new Context({
      context: native,
      clockSource: 'offline',
      lookAhead: 0,
      updateInterval: TICK_SECONDS,
    }),
  );
}
