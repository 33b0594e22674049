import { circle, ellipse, fill, line, pair } from '../../../art/shapes';
import { type Color, mixColors, WHITE } from '../../../core/color';
import type { Drawing, Part } from '../../../core/drawing';

export const DUSK: Color = 0x4a3f86;
export const CREAM: Color = 0xfff4e2;
export const ROSE: Color = 0xffb3c7;
export const WOOD: Color = 0xe0b48e;
export const TIN: Color = 0xc3cdf0;
export const LEAF: Color = 0x9fe3b4;

/** The side of a figure's box, and how far below its centre a figure stands. */
export const BOX = 150;
export const FOOT = 60;

export function figure(...parts: (Part | Part[])[]): Drawing {
  return { width: BOX, height: BOX, parts: parts.flat() };
}

/** A shape with a pale rim and a haze about it, where the dungeon has a black outline. */
export function soft(d: string, color: Color): Part[] {
  const rim = mixColors(color, WHITE, 0.65);
  const haze = [9, 5].map((width) => ({ ...line(d, rim, width), opacity: 0.1 }));
  return [...haze, line(d, rim, 2.2), fill(d, color)];
}

export function limb(d: string, color: Color, width: number): Part[] {
  return [line(d, mixColors(color, WHITE, 0.65), width + 2), line(d, color, width)];
}

export const ink = (d: string): Part => line(d, DUSK, 1.7);
export const shade = (d: string): Part => fill(d, DUSK, 0.14);

export function eyes(x: number, y: number, radius: number): Part[] {
  return [
    fill(pair(ellipse(x, y, radius, radius * 1.15)), DUSK),
    fill(circle(x + 1, y - 1.4, radius / 3) + circle(1 - x, y - 1.4, radius / 3), WHITE),
    fill(pair(ellipse(x + radius + 2, y + radius + 4, 4.5, 2.6)), ROSE, 0.6),
  ];
}
