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
