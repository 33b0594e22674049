export interface Quality {
  /** The most device pixels to a CSS pixel. */
  readonly pixelRatio: number;
  /** The largest bloom level's size, as a share of the window in CSS pixels. */
  readonly bloomScale: number;
  readonly bloomLevels: number;
  readonly nebulaScale: number;
  /** The share of particles that are made. */
  readonly detail: number;
}

export const QUALITIES = {
  high: { pixelRatio: 2, bloomScale: 1 / 2, bloomLevels: 5, nebulaScale: 1 / 3, detail: 1 },
  medium: { pixelRatio: 1.5, bloomScale: 1 / 4, bloomLevels: 4, nebulaScale: 1 / 5, detail: 0.75 },
  low: { pixelRatio: 1, bloomScale: 1 / 4, bloomLevels: 3, nebulaScale: 1 / 8, detail: 0.5 },
  lowest: { pixelRatio: 0.6, bloomScale: 1 / 6, bloomLevels: 2, nebulaScale: 1 / 12, detail: 0.35 },
} as const satisfies Record<string, Quality>;

const STEPS: readonly Quality[] = Object.values(QUALITIES);

/** The frame rate under which a step gives way to the next. */
const LEAST_RATE = 45;
/** Phones drop to 30 Hz to save power, which no lower quality would raise. */
const POWER_SAVING_RATE = 27;
const SAMPLE_SECONDS = 0.7;
const LEAST_FRAMES = 5;

/** Steps quality down while frames are slow. It never steps up again, so it cannot flicker. */
export class QualityGovernor {
  private step = 0;
  private sample: number[] = [];
  private seenFastFrame = false;

  get quality(): Quality {
    return STEPS[this.step];
  }

  observe(frameSeconds: number): void {
    if (this.step === STEPS.length - 1) return;
    const { sample } = this;
    this.seenFastFrame ||= frameSeconds < 1 / LEAST_RATE;
    sample.push(frameSeconds);
    if (sample.length < LEAST_FRAMES || sum(sample) < SAMPLE_SECONDS) return;
    // The slowest quarter is left out, so that a stall or two is no reason to step down.
    const usual = sample.sort((a, b) => a - b).slice(0, Math.floor(sample.length * 0.75));
    const leastRate = this.seenFastFrame ? LEAST_RATE : POWER_SAVING_RATE;
    if (usual.length / sum(usual) < leastRate) this.step++;
    this.sample = [];
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
