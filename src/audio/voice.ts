import type { Contour, Note, Patch } from './instruments';
import { hertzOf, OCTAVE } from './pitch';
import { BiquadFilter, Gain, Panner, ToneOscillatorNode } from './tone';

type FrequencyParam = ToneOscillatorNode['frequency'];

/** An approach is within 5% of its target after this many time constants. */
const CONSTANTS_TO_ARRIVE = 3;
/** A release has fallen by 70 dB after this many time constants. */
const CONSTANTS_TO_SILENCE = 8;
/** A voice taken over in mid-note would click if it jumped sideways. */
const PAN_GLIDE = 0.002;

function follow(
  param: FrequencyParam,
  contour: Contour,
  note: Note,
  toHertz: (value: number) => number,
): void {
  const [first, ...rest] = contour.values;
  const interval = (contour.seconds ?? note.seconds) / rest.length;
  param.cancelScheduledValues(note.time);
  param.setValueAtTime(toHertz(first), note.time);
  rest.forEach((value, index) => {
    const start = note.time + index * interval;
    param.setTargetAtTime(toHertz(value), start, interval / CONSTANTS_TO_ARRIVE);
  });
}

/**
 * One oscillator that plays note after note. Its level only ever approaches a target from wherever
 * it is, so a new note may cut in at any moment without a click.
 */
export class Voice {
  /** When its last note will have died away. */
  silentAt = 0;
  private connected = false;
  private readonly oscillator: ToneOscillatorNode;
  private readonly filter: BiquadFilter | undefined;
  private readonly envelope: Gain;
  private readonly panner: Panner;

  constructor(
    private readonly patch: Patch,
    wave: PeriodicWave,
    private readonly bus: Gain,
  ) {
    const { context } = bus;
    this.oscillator = new ToneOscillatorNode({ context }).setPeriodicWave(wave);
    this.filter =
      patch.filter && new BiquadFilter({ context, type: patch.filter.type, Q: patch.filter.q });
    this.envelope = new Gain({ context, gain: 0 });
    this.panner = new Panner({ context });

    this.oscillator.chain(...(this.filter ? [this.filter] : []), this.envelope, this.panner);
    this.oscillator.start(context.immediate());
  }

  play(note: Note): void {
    this.shapeTone(note);
    this.shapeLevel(note);
    this.panner.pan.cancelScheduledValues(note.time);
    this.panner.pan.setTargetAtTime(note.pan, note.time, PAN_GLIDE);
    if (!this.connected) this.panner.connect(this.bus);
    this.connected = true;
  }

  /** Fades out what is sounding at `time`, and forgets what was to follow. */
  hush(time: number, release: number): void {
    if (this.silentAt <= time) return;
    this.envelope.gain.cancelScheduledValues(time);
    this.release(time, release);
  }

  /** A voice that is not connected costs the audio thread next to nothing. */
  restIfSilent(now: number): void {
    if (!this.connected || now < this.silentAt) return;
    this.panner.disconnect();
    this.connected = false;
    // The browser stops working the fade out here, and must not pick it up at the next note.
    this.envelope.gain.setValueAtTime(0, now);
  }

  private shapeTone(note: Note): void {
    const { fixedHertz, bend = { values: [0] }, filter } = this.patch;
    const hertz = fixedHertz ?? hertzOf(note.pitch);
    follow(this.oscillator.frequency, bend, note, (semitones) => hertz * 2 ** (semitones / OCTAVE));
    if (filter && this.filter) follow(this.filter.frequency, filter.hertz, note, (value) => value);
  }

  private shapeLevel(note: Note): void {
    const { level, attack, decay, release } = this.patch;
    const { gain } = this.envelope;
    const riseSeconds = attack * CONSTANTS_TO_ARRIVE;
    gain.cancelScheduledValues(note.time);
    gain.setTargetAtTime(level * note.level, note.time, attack);
    if (decay && riseSeconds < note.seconds) {
      gain.setTargetAtTime(0, note.time + riseSeconds, decay);
    }
    this.release(note.time + note.seconds, note.release ?? release);
  }

  private release(time: number, release: number): void {
    this.envelope.gain.setTargetAtTime(0, time, release);
    this.silentAt = time + release * CONSTANTS_TO_SILENCE;
  }
}
