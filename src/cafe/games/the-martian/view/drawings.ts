import { GOLD } from '../../../../art/palette';
import {
  arc,
  circle,
  ellipse,
  fill,
  hot,
  line,
  pair,
  place,
  star,
  symmetric,
  tube,
} from '../../../../art/shapes';
import { PAW_PATH } from '../../../../art/sprites';
import { type Color, WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';
import type { HazardKind } from '../rules/hazards';

export const INK: Color = 0x0b0722;
export const RUST: Color = 0xff8a3c;
export const FLAME: Color = 0xffa64d;
export const ICE: Color = 0x4ff0ff;
export const ROCK: Color = 0xff4f86;
export const ALIEN: Color = 0x62ff5a;
export const HULL: Color = 0xb4c6ff;

export function colorOf(kind: HazardKind): Color {
  return kind === 'saucer' ? ALIEN : ROCK;
}

export const BODY: Drawing = {
  width: 76,
  height: 64,
  parts: [
    line('M-23 -5Q-33 -9 -29 -17 -26 -23 -31 -26', HULL, 1.8),
    fill(circle(-31, -26, 2.8), RUST),
    ...tube('M-27 -6L16 -6 28 -1 29 4 23 8 -22 8 -28 2Z', HULL, 2, 0x232a6e),
    line('M-21 -1L-18 4M-16 -1L-13 4M-11 -1L-8 4', RUST, 2),
    fill(place(PAW_PATH, 5, 1, 0.3), WHITE),
    fill(ellipse(25, 2, 3, 2.4), hot(GOLD)),
  ],
};

export const HELMET: Drawing = {
  width: 48,
  height: 48,
  parts: [
    fill(circle(0, 0, 22), INK, 0.9),
    line(circle(0, 0, 22), HULL, 0.8),
    line(arc(19.5, 19.5, 255, 285), WHITE, 1.4),
  ],
};

export const WHEEL: Drawing = {
  width: 20,
  height: 20,
  parts: [
    fill(star(9, 9.6, 7), HULL),
    fill(circle(0, 0, 6.2), INK),
    line(star(3, 5, 0.5), RUST, 1.5),
  ],
};

export const JET: Drawing = {
  width: 16,
  height: 36,
  parts: [
    fill(symmetric('M0 -17Q8 -17 6 -7 4 4 0 17'), FLAME, 0.9),
    fill(symmetric('M0 -16Q4 -16 3 -10 2 -3 0 5'), WHITE),
  ],
};

/** Martian rocks dislike visitors. The origin is at ground level, and the roots lie below it. */
function rock(height: number, outline: string, facets: string, eyeLevel: number): Drawing {
  const face = (d: string): string => place(pair(d), -1, eyeLevel);
  const parts: Part[] = [
    ...tube(outline, ROCK, 2.4, 0x3c0a2c),
    fill(facets, ROCK, 0.4),
    fill(face('M1.8 0L8 -3Q8.5 3.5 4.5 3.2 2 3 1.8 0Z'), WHITE),
    fill(place(circle(3.8, 1, 1.4) + circle(-5.6, 0.6, 1.4), -1, eyeLevel), INK),
    line(place('M-3 8Q0 5.5 3 8', -1, eyeLevel), hot(ROCK), 1.2),
  ];
  return { width: 52, height: height * 2, parts };
}

export const HAZARD_DRAWINGS: Record<HazardKind, Drawing> = {
  stone: rock(
    30,
    'M-14 22L-18 -4 -13 -20 -3 -26 10 -23 17 -10 16 22Z',
    'M-3 -26L10 -23 17 -10 16 10 11 -6 8 -19Z',
    -13,
  ),
  boulder: rock(
    46,
    'M-17 26L-22 -8 -19 -28 -9 -41 0 -38 8 -42 19 -30 22 -9 18 26Z',
    'M8 -42L19 -30 22 -9 19 14 12 -10 13 -26ZM-19 -28L-9 -41 -11 -30Z',
    -22,
  ),
  spire: rock(
    104,
    'M-19 26L-17 -14 -12 -30 -15 -52 -10 -66 -10 -86 0 -100 9 -90 11 -70 15 -58 12 -36 19 -12 19 26Z',
    'M0 -100L9 -90 11 -70 15 -58 9 -62 3 -76ZM12 -36L19 -12 19 14 8 -8 -12 -30 6 -24Z',
    -52,
  ),
  saucer: {
    width: 72,
    height: 60,
    parts: [
      ...tube('M-15 -5C-17 -29 17 -29 15 -5Z', ALIEN, 1.2, 0x06241c),
      fill(ellipse(0, -8, 8, 7.5) + pair(circle(7, -15, 3.6)), 0x35c23c),
      fill(circle(0, -10.5, 4), WHITE),
      fill(circle(-1.4, -10, 2), INK),
      ...tube('M-13 7Q0 18 13 7Z', ALIEN, 1.6, INK),
      ...tube(symmetric('M0 -5Q20 -6 32 2 20 9 0 9'), ALIEN, 2.2, 0x0c4426),
      fill(pair(circle(6, 2.6, 1.8) + circle(17, 2, 1.6)), hot(GOLD)),
    ],
  },
};

export const CRYSTAL: Drawing = {
  width: 18,
  height: 24,
  parts: [
    fill('M0 -10L6.5 -3 0 10 -6.5 -3Z', 0x1280b8),
    fill('M0 -10L-1 -2 0 10 -6.5 -3Z', ICE),
    line('M0 -10L6.5 -3 0 10 -6.5 -3 0 -10M-6.5 -3L-1 -1 6.5 -3', hot(ICE), 1),
  ],
};

export const FISH: Drawing = {
  width: 44,
  height: 28,
  parts: [
    ...tube('M-18 0Q-5 -17 10 -2L18 -8 16 0 18 8 10 2Q-5 17 -18 0Z', GOLD, 2, 0x8a5a0c),
    line('M-6 -5Q-3 0 -6 5M0 -4Q2 0 0 4', GOLD, 1.3),
    fill(circle(-11, -1, 1.6), WHITE),
  ],
};
