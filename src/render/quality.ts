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
  lowest: { pixelRatio: 0.7, bloomScale: 1 / 6, bloomLevels: 2, nebulaScale: 1 / 12, detail: 0.35 },
} as const satisfies Record<string, Quality>;

const STEPS: readonly Quality[] = Object.values(QUALITIES);

/** Slower than the 30 Hz to which phones drop in order to save power. */
const SLOW_FRAME_SECONDS = 1 / 27;
const SAMPLE_SECONDS = 0.7;
const LEAST_FRAMES = 5;

/** Steps quality down while most frames are slow. It never steps up again, so it cannot flicker. */
export class QualityGovernor {
  private step = 0;
  private frames = 0;
  private slowFrames = 0;
  private seconds = 0;

  get quality(): Quality {
    return STEPS[this.step];
  }

  observe(frameSeconds: number): void {
    this.frames++;
    this.seconds += frameSeconds;
    if (frameSeconds > SLOW_FRAME_SECONDS) this.slowFrames++;
    if (this.seconds < SAMPLE_SECONDS || this.frames < LEAST_FRAMES) return;
    if (this.slowFrames > this.frames / 2) this.step = Math.min(STEPS.length - 1, this.step + 1);
    this.frames = 0;
    this.slowFrames = 0;
    this.seconds = 0;
  }
}
