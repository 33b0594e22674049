export interface BloomSize {
  /** The largest level's size, as a share of the window in CSS pixels. */
  readonly scale: number;
  readonly levels: number;
}

export interface Quality {
  /** The most device pixels to a CSS pixel. */
  readonly pixelRatio: number;
  readonly bloom: BloomSize | null;
  readonly nebulaScale: number;
  /** The share of particles that are made. */
  readonly detail: number;
}

/** Glow goes before sharpness does. */
export const QUALITIES = {
  high: { pixelRatio: 2, bloom: { scale: 1 / 2, levels: 5 }, nebulaScale: 1 / 3, detail: 1 },
  medium: { pixelRatio: 1.5, bloom: { scale: 1 / 4, levels: 4 }, nebulaScale: 1 / 5, detail: 0.75 },
  low: { pixelRatio: 1.5, bloom: null, nebulaScale: 1 / 8, detail: 0.5 },
  lowest: { pixelRatio: 0.8, bloom: null, nebulaScale: 1 / 12, detail: 0.35 },
} as const satisfies Record<string, Quality>;
