/** Holds everything the instruments play, at half the cost of a device's usual rate. */
export const SAMPLE_RATE = 24_000;
/** 60 dB below full scale. */
const SILENCE = 0.001;

export function slice(samples: Float32Array, from: number, to = Infinity): Float32Array {
  return samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE));
}

/** Root mean square, in decibels of full scale. */
export function levelOf(samples: Float32Array): number {
  const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  return 10 * Math.log10(power);
}

/** The level of each whole window of `seconds`, taken every `hop`. */
export function levelsOf(samples: Float32Array, seconds: number, hop = seconds): number[] {
  const count = Math.floor((samples.length / SAMPLE_RATE - seconds) / hop);
  return Array.from({ length: count }, (_, index) =>
    levelOf(slice(samples, index * hop, index * hop + seconds)),
  );
}

export function loudestOf(samples: Float32Array): number {
  return Math.max(...levelsOf(samples, 0.05, 0.01));
}

/** The time of the last sample that is not silence. */
export function endOf(samples: Float32Array): number {
  return samples.findLastIndex((sample) => Math.abs(sample) > SILENCE) / SAMPLE_RATE;
}

/** A second-order Butterworth filter. */
export function highPass(samples: Float32Array, hertz: number): Float32Array {
  const angle = (2 * Math.PI * hertz) / SAMPLE_RATE;
  const cosine = Math.cos(angle);
  const damping = Math.sin(angle) * Math.SQRT1_2;
  const output = new Float32Array(samples.length);
  for (let index = 2; index < samples.length; index++) {
    const curve = samples[index] - 2 * samples[index - 1] + samples[index - 2];
    const memory = 2 * cosine * output[index - 1] - (1 - damping) * output[index - 2];
    output[index] = (((1 + cosine) / 2) * curve + memory) / (1 + damping);
  }
  return output;
}

/** A phone's speaker gives little below this. */
export function onPhone(samples: Float32Array): Float32Array {
  return highPass(samples, 500);
}

/** The strength of one MIDI pitch, through a Hann window. */
export function strengthOf(samples: Float32Array, pitch: number): number {
  const turn = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / SAMPLE_RATE;
  let real = 0;
  let imaginary = 0;
  samples.forEach((sample, index) => {
    const windowed = sample * Math.sin((Math.PI * index) / samples.length) ** 2;
    real += windowed * Math.cos(turn * index);
    imaginary += windowed * Math.sin(turn * index);
  });
  return Math.hypot(real, imaginary) / samples.length;
}

/** The strongest MIDI pitch from C3 to C9. */
export function pitchOf(samples: Float32Array): number {
  const lowest = 48;
  const strengths = Array.from({ length: 73 }, (_, index) => strengthOf(samples, lowest + index));
  return lowest + strengths.indexOf(Math.max(...strengths));
}

/** The times at which the level leaps by `rise` decibels from the dip before it. */
export function onsetsOf(samples: Float32Array, rise: number): number[] {
  const hop = 0.001;
  const floor = 20 * Math.log10(SILENCE);
  const onsets: number[] = [];
  let dip = floor;
  let crest: number | undefined;
  levelsOf(samples, 0.005, hop).forEach((level, index) => {
    if (crest === undefined) {
      dip = Math.max(floor, Math.min(dip, level));
      if (level < dip + rise) return;
      onsets.push(index * hop);
      crest = level;
    } else if (level < crest - rise) {
      dip = level;
      crest = undefined;
    } else {
      crest = Math.max(crest, level);
    }
  });
  return onsets;
}

/** The tallest spike above 8 kHz. Soft instruments have nothing there, and a click has plenty. */
export function clickOf(samples: Float32Array): number {
  const treble = highPass(highPass(samples, 8000), 8000);
  // The filter itself rings at the cut where the samples begin.
  const settled = slice(treble, 0.01);
  return 20 * Math.log10(settled.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
}
