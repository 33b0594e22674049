import type { Contour, Note, Patch } from './instruments';
import { hertzOf, OCTAVE } from './pitch';
import { BiquadFilter, Gain, Panner, ToneOscillatorNode } from './tone';

/** An approach is within 5% of its target after this many time constants. */
const CONSTANTS_TO_ARRIVE = 3;
/** A release has fallen by 70 dB after this many time constants. */
const CONSTANTS_TO_SILENCE = 8;
/** A voice taken over in mid-note would click if it jumped sideways. */
const PAN_GLIDE = 0.002;
const NO_BEND: Contour = { values: [0] };

/**
 * The parameter inside one of Tone's. Tone would parse each time as musical notation and keep a
 * timeline of its own, which triples the cost of a note and which nothing here reads.
 */
function bare({ input }: { readonly input: AudioParam | GainNode }): AudioParam {
  return 'gain' in input ? input.gain : input;
}

function follow(
  param: AudioParam,
  contour: Contour,
  note: Note,
  toHertz: (value: number) => number,
): void {
  const { values } = contour;
  const interval = (contour.seconds ?? note.seconds) / (values.length - 1);
  param.cancelScheduledValues(note.time);
  param.setValueAtTime(toHertz(values[0]), note.time);
  for (let index = 1; index < values.length; index++) {
    const start = note.time + (index - 1) * interval;
    param.setTargetAtTime(toHertz(values[index]), start, interval / CONSTANTS_TO_ARRIVE);
  }
}

/**
 * One oscillator that plays note after note. Its level only ever approaches a target from wherever
 * it is, so a new note may cut in at any moment without a click.
 */
export class Voice {
  /** When its last note will have died away. */
  silentAt = 0;
  private connected = false;
  private readonly panner: Panner;
  private readonly pitch: AudioParam;
  private readonly cutoff: AudioParam | undefined;
  private readonly level: AudioParam;
  private readonly pan: AudioParam;

  constructor(
    private readonly patch: Patch,
    wave: PeriodicWave,
    private readonly bus: Gain,
  ) {
    const { context } = bus;
    const oscillator = new ToneOscillatorNode({ context }).setPeriodicWave(wave);
    const filter =
      patch.filter && new BiquadFilter({ context, type: patch.filter.type, Q: patch.filter.q });
    const envelope = new Gain({ context, gain: 0 });
    this.panner = new Panner({ context });

    oscillator.chain(...(filter ? [filter] : []), envelope, this.panner);
    oscillator.start(context.immediate());

    this.pitch = bare(oscillator.frequency);
    this.cutoff = filter && bare(filter.frequency);
    this.level = bare(envelope.gain);
    this.pan = bare(this.panner.pan);
  }

  play(note: Note): void {
    this.shapeTone(note);
    this.shapeLevel(note);
    this.pan.cancelScheduledValues(note.time);
    this.pan.setTargetAtTime(note.pan, note.time, PAN_GLIDE);
    if (!this.connected) this.panner.connect(this.bus);
    this.connected = true;
  }

  /** Fades out what is sounding at `time`, and forgets what was to follow. */
  hush(time: number, release: number): void {
    if (this.silentAt <= time) return;
    this.level.cancelScheduledValues(time);
    this.release(time, release);
  }

  /** A voice that is not connected costs the audio thread next to nothing. */
  restIfSilent(now: number): void {
    if (!this.connected || now < this.silentAt) return;
    this.panner.disconnect();
    this.connected = false;
    // The browser stops working the fade out here, and must not pick it up at the next note.
    this.level.setValueAtTime(0, now);
  }

  private shapeTone(note: Note): void {
    const { fixedHertz, bend = NO_BEND, filter } = this.patch;
    const hertz = fixedHertz ?? hertzOf(note.pitch);
    follow(this.pitch, bend, note, (semitones) => hertz * 2 ** (semitones / OCTAVE));
    if (filter && this.cutoff) follow(this.cutoff, filter.hertz, note, (value) => value);
  }

  private shapeLevel(note: Note): void {
    const { level, attack, decay, release } = this.patch;
    const riseSeconds = attack * CONSTANTS_TO_ARRIVE;
    this.level.cancelScheduledValues(note.time);
    this.level.setTargetAtTime(level * note.level, note.time, attack);
    if (decay && riseSeconds < note.seconds) {
      this.level.setTargetAtTime(0, note.time + riseSeconds, decay);
    }
    this.release(note.time + note.seconds, note.release ?? release);
  }

  private release(time: number, release: number): void {
    this.level.setTargetAtTime(0, time, release);
    this.silentAt = time + release * CONSTANTS_TO_SILENCE;
  }
}
