import type { Color } from '../../../../core/color';
import type { Drawing } from '../../../../core/drawing';
import * as art from './sky-drawings';

type Landmark = readonly [art: Drawing, x: number, y: number, scale: number, color: Color];

/** Rows of one drawing, which run across the window in front of the landmarks. */
export type Bank = readonly [art: Drawing, y: number, scale: number, color: Color];

/** Specks that blow across the field, at so many units a second. */
type Weather = readonly [width: number, length: number, across: number, down: number];

export interface Sky {
  readonly high: Color;
  readonly low: Color;
  /** For what drifts by, and for the weather. */
  readonly ink: Color;
  readonly stars: number;
  /** These sink slowly as the level goes on. The first one glows. */
  readonly landmarks: readonly Landmark[];
  readonly bank?: Bank;
  readonly drifter: Drawing;
  readonly weather: Weather;
  readonly aurora?: boolean;
}

/** One for each level. */
export const SKIES: readonly Sky[] = [
  {
    high: 0x080c30,
    low: 0x0f4658,
    ink: 0x14867a,
    stars: 16,
    landmarks: [[art.FOREST, 180, 430, 0.9, 0x177f86]],
    bank: [art.FOREST, 490, 1.3, 0x1a9488],
    drifter: art.BOUGH,
    weather: [3, 6, 22, 20],
  },
  {
    high: 0x0e0c3c,
    low: 0x432a7c,
    ink: 0xd060c8,
    stars: 10,
    landmarks: [[art.PEAKS, 270, 450, 1.5, 0x7a62d8]],
    bank: [art.PEAKS, 500, 1.6, 0x8078e0],
    drifter: art.KITE,
    weather: [1, 38, 190, -10],
  },
  {
    high: 0x1c0a38,
    low: 0x7a2448,
    ink: 0xe87a6a,
    stars: 0,
    landmarks: [[art.SUN, 180, 410, 1.3, 0xe87848]],
    bank: [art.CLOUD, 495, 2, 0xd0568e],
    drifter: art.BALLOON,
    weather: [2.5, 4, -14, 12],
  },
  {
    high: 0x08142e,
    low: 0x1a3e6e,
    ink: 0x4c8cdc,
    stars: 0,
    landmarks: [[art.BOW, 180, 390, 1.6, 0x8c8c9c]],
    bank: [art.CLOUD, 475, 1.7, 0x5c9cec],
    drifter: art.CLOUD,
    weather: [1.2, 16, -30, 330],
  },
  {
    high: 0x090616,
    low: 0x2c1e52,
    ink: 0x6e5cc0,
    stars: 0,
    landmarks: [[art.STORM, 180, 380, 1.5, 0x6e58c4]],
    bank: [art.CLOUD, 590, 2, 0x54449c],
    drifter: art.CLOUD,
    weather: [1.3, 28, -240, 520],
  },
  {
    high: 0x030c20,
    low: 0x0a2c48,
    ink: 0x6cc4dc,
    stars: 24,
    landmarks: [],
    bank: [art.CLOUD, 545, 2, 0x2c8ca0],
    drifter: art.SNOWFLAKE,
    weather: [3, 3, 16, 34],
    aurora: true,
  },
  {
    high: 0x030214,
    low: 0x141458,
    ink: 0x5c7ce0,
    stars: 40,
    landmarks: [
      [art.PLANET, 200, 390, 1.5, 0xa85890],
      [art.PLANET, 60, 470, 0.4, 0x50b8c8],
    ],
    drifter: art.SATELLITE,
    weather: [1.2, 8, 0, 60],
  },
  {
    high: 0x1e0c42,
    low: 0x040212,
    ink: 0x8a6cc8,
    stars: 44,
    landmarks: [[art.MOON, 180, 110, 1.6, 0x48427c]],
    drifter: art.ROCK,
    weather: [1.2, 22, -90, 130],
  },
];
