import { type Color, mixColors } from '../../../core/color';
import { clamp } from '../../../core/geometry';
import { COURSE } from './tuning';

/** Heights at even intervals across a plot of land. */
export type Landform = readonly number[];

const HILL: Landform = [0, 4, 18, 42, 66, 76, 66, 42, 18, 4, 0];
const SWELLS: Landform = [0, 10, 30, 22, -6, -20, -2, 26, 32, 12, 0];
const CRATER: Landform = [0, 8, 28, 10, -28, -42, -28, 8, 28, 8, 0];
const RAMP: Landform = [0, 6, 24, 48, 72, 24, -12, -22, -14, -4, 0];
const MESA: Landform = [0, 10, 40, 68, 74, 72, 74, 58, 22, 4, 0];
const VALLEY: Landform = [0, -4, -20, -42, -54, -50, -34, -14, 2, 4, 0];
const RIPPLES: Landform = [0, 14, 2, 20, 6, 24, 6, 18, 0, 10, 0];

export interface Palette {
  readonly sky: Color;
  readonly haze: Color;
  readonly rim: Color;
}

export interface Region extends Palette {
  readonly landforms: readonly Landform[];
}

/** In the order of their names and their landmarks. After the last, they come round again. */
export const REGIONS: readonly Region[] = [
  { sky: 0x140830, haze: 0x8e2838, rim: 0xff8a3c, landforms: [SWELLS, HILL, VALLEY] },
  { sky: 0x0b0628, haze: 0x6c2394, rim: 0xff7a66, landforms: [CRATER, CRATER, SWELLS, HILL] },
  { sky: 0x24082a, haze: 0x8e4418, rim: 0xffbe4a, landforms: [RAMP, RAMP, RIPPLES, SWELLS] },
  { sky: 0x10041c, haze: 0x7c1226, rim: 0xff6230, landforms: [MESA, HILL, VALLEY, RAMP] },
  { sky: 0x040a26, haze: 0x1c4c9c, rim: 0xa8c4ff, landforms: [RIPPLES, VALLEY, MESA, CRATER] },
];

const BLEND_DISTANCE = 400;

/** How many borders lie before a place. */
export function legAt(x: number): number {
  return Math.max(0, Math.floor(x / COURSE.region));
}

export function regionAt(x: number): number {
  return legAt(x) % REGIONS.length;
}

export function colorAt(x: number, name: keyof Palette): Color {
  const blend = clamp((x % COURSE.region) / BLEND_DISTANCE, 0, 1);
  return mixColors(REGIONS[regionAt(x - COURSE.region)][name], REGIONS[regionAt(x)][name], blend);
}
