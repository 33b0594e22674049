import { safeClamp } from './safe-clamp';
import { type BaseContext, BiquadFilter, Delay, Gain, Panner, WaveShaper } from './tone';

/** Samples up to this level pass unchanged. The game's own sounds stay under it. */
const CLEAN_LEVEL = 0.85;
const CEILING = 0.98;
/** The level that the ends of the guard's curve stand for. */
const GUARD_RANGE = 2;
/** Odd, so that the middle of the curve is exactly silence. */
const GUARD_POINTS = 1025;
/** At full volume. Effects share their patches with the music, and must stand in front of it. */
const MUSIC_GAIN = 1.6;
const EFFECTS_GAIN = 4;
/** Makes a slider's travel sound even. */
const VOLUME_EXPONENT = 1.5;
const VOLUME_GLIDE = 0.02;
/** The two sides' echoes never line up, which sounds like a space at a fraction of the cost. */
const ECHOES = [
  { seconds: 0.417, pan: -0.8 },
  { seconds: 0.631, pan: 0.8 },
];
const ECHO_FEEDBACK = 0.36;
const ECHO_CUTOFF_HERTZ = 2200;

function softClip(sample: number): number {
  const excess = Math.abs(sample) - CLEAN_LEVEL;
  if (excess <= 0) return sample;
  const room = CEILING - CLEAN_LEVEL;
  return Math.sign(sample) * (CLEAN_LEVEL + room * Math.tanh(excess / room));
}

/** The way out, which no level can clip. Tone's Limiter would let peaks through. */
function createGuard(context: BaseContext): Gain {
  const input = new Gain({ context, gain: 1 / GUARD_RANGE });
  const shaper = new WaveShaper({ context });
  shaper.setMap((position) => softClip(position * GUARD_RANGE), GUARD_POINTS);
  return input.chain(shaper, context.rawContext.destination);
}

function addEchoes(source: Gain, output: Gain): void {
  const { context } = source;
  for (const { seconds, pan } of ECHOES) {
    const delay = new Delay({ context, delayTime: seconds });
    const damper = new BiquadFilter({ context, frequency: ECHO_CUTOFF_HERTZ, Q: 0 });
    const feedback = new Gain({ context, gain: ECHO_FEEDBACK });
    source.chain(delay, damper, feedback, new Panner({ context, pan }), output);
    feedback.connect(delay);
  }
}

function setFader(fader: Gain, volume: number, gain: number): void {
  const level = gain * safeClamp(volume, 0, 1) ** VOLUME_EXPONENT;
  fader.gain.setTargetAtTime(level, fader.immediate(), VOLUME_GLIDE);
}

/** Two buses into the speakers. Effects stay dry, so that a fast chain does not smear. */
export class Mixer {
  readonly musicBus: Gain;
  readonly effectsBus: Gain;
  private readonly musicFader: Gain;

  constructor(context: BaseContext) {
    const guard = createGuard(context);
    this.effectsBus = new Gain({ context, gain: 0 }).connect(guard);
    this.musicFader = new Gain({ context, gain: 0 }).connect(guard);
    this.musicBus = new Gain({ context }).connect(this.musicFader);
    addEchoes(this.musicBus, this.musicFader);
  }

  setVolumes(music: number, effects: number): void {
    setFader(this.musicFader, music, MUSIC_GAIN);
    setFader(this.effectsBus, effects, EFFECTS_GAIN);
  }
}
