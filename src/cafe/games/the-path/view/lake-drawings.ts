import { circle, ellipse, fill, line, pair, place, symmetric, turn } from '../../../../art/shapes';
import { type Color, mixColors, WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';

export const DUSK: Color = 0x4a3f86;
export const CREAM: Color = 0xfff4e2;
export const ROSE: Color = 0xffb3c7;
export const WOOD: Color = 0xe0b48e;
export const TIN: Color = 0xc3cdf0;
export const LEAF: Color = 0x9fe3b4;

/** The side of a figure's box, and how far below its centre a figure stands. */
const BOX = 150;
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

const FUR = 0xa2e6f5;
const STRIPE = 0x62b8dc;

/** Mochi from behind, in parts that move on their own. The ear and the tail turn about the centre. */
export const CAT = {
  body: figure(
    soft(symmetric('M0 4C18 4 22 26 25 42 27 58 12 58 0 58'), FUR),
    line('M-9 30Q0 26 9 30M-12 39Q0 34 12 39', STRIPE, 3),
    fill('M-17 13L17 13Q10 24 0 28Q-10 24 -17 13Z', ROSE),
  ),
  head: figure(
    line(pair('M24 2L38 -1M24 6L37 8'), WHITE, 1),
    soft(ellipse(0, -2, 26, 20), FUR),
    line(`M0 -20L0 -8${pair('M8 -19L7 -11')}`, STRIPE, 3),
  ),
  ear: figure(soft(symmetric('M0 -22Q7 -16 10 2 5 4 0 4'), FUR)),
  tail: figure(limb('M0 0C16 6 34 0 30 -18Q28 -28 35 -33', FUR, 6)),
  paw: figure(soft(ellipse(0, 0, 7, 5), WHITE)),
  sword: figure(
    soft(symmetric('M0 34L4 28 4 -14 0 -14'), TIN),
    limb('M-9 -15L9 -15M0 -15L0 -26', WOOD, 3),
  ),
};

export const HERON = figure(
  line('M2 18L1 60M10 18L18 36 3 40', WOOD, 2),
  limb('M-4 -8C-26 -22 6 -36 -8 -54', CREAM, 7),
  soft('M-14 -8C6 -22 30 0 38 28C10 26 -18 18 -14 -8Z', CREAM),
  fill('M-3 -5C14 -10 28 8 35 26C14 22 -2 12 -3 -5Z', TIN),
  soft('M-16 -60L-46 -51 -15 -52Z', 0xffd98e),
  soft(ellipse(-10, -56, 9, 7), CREAM),
  line('M-8 -62Q8 -66 18 -54', 0x9a86d8, 2),
  ink(`${circle(-13, -57, 0.7)}M-40 -51L-40 -40`),
  soft('M-45 -40L-35 -40Q-30 -30 -35 -24L-45 -24Q-50 -30 -45 -40Z', 0xffe9a8),
  soft('M-30 0L-17 3 -5 -2 -4 12 -16 17 -29 14Z', WHITE),
  line('M-17 3L-16 16M-26 5L-20 7M-26 9L-20 11', TIN, 1),
);

const DOORWAY = symmetric('M0 -56C18 -56 27 -44 27 -26 27 0 27 30 27 60 20 60 10 60 0 60');
export const ARCH = figure(
  soft(ellipse(0, 61, 56, 8), 0xeadcf6),
  limb('M-31 58L-31 -26C-31 -71 31 -71 31 -26L31 58', 0xeadcf6, 8),
  fill(DOORWAY, 0xfff6d2),
  fill(ellipse(0, 52, 17, 4), 0xffd98e),
  fill(
    [-150, -128, -104, -84, -40, -16]
      .map((angle) => place(turn(ellipse(33, 0, 5, 2.6), angle), 0, -29))
      .join(''),
    ROSE,
  ),
);
export const DOOR = figure(
  fill(DOORWAY, 0x9d8cd6),
  line(`M0 -55L0 59${pair('M14 -51L14 59')}`, 0x8473c2, 1),
  line('M-26 -18L-8 -18M-26 38L-8 38' + circle(19, 14, 3), CREAM, 1.5),
);

export const STEPPING_STONE: Drawing = {
  width: 128,
  height: 48,
  parts: [
    { ...line(ellipse(0, 4, 61, 17), WHITE, 1), opacity: 0.3 },
    fill(ellipse(0, 4, 49, 13), DUSK, 0.45),
    fill('M-48 0C-46 -15 10 -14 30 -11C56 -6 54 8 24 11C-10 14 -48 12 -48 0Z', WHITE),
    shade('M-48 0C-40 10 30 10 48 0Q46 9 24 11C-10 14 -48 12 -48 0Z'),
  ],
};

const PETAL = symmetric('M0 -24Q10 -12 0 0');
export const LILY = figure(
  fill(ellipse(0, 60, 36, 9) + ellipse(44, 68, 18, 5), 0x8fd0c8, 0.6),
  [-70, 70, -36, 36, 0].flatMap((angle) =>
    soft(place(turn(PETAL, angle), 0, 59), angle % 70 ? CREAM : ROSE),
  ),
);

export const REEDS = figure(
  line('M0 60Q2 0 -10 -44M8 60Q10 10 24 -22M-8 60Q-12 24 -30 2M14 60Q20 40 36 30', 0xb5c4ee, 1.6),
  limb('M-10 -44L-14 -58M24 -22L30 -34M-30 2L-37 -6', 0xf0dcf4, 3.5),
  { ...line(ellipse(2, 61, 24, 4), WHITE, 1), opacity: 0.3 },
);

/** Its two ends match, so that it can be repeated. */
export const HILLS: Drawing = {
  width: 400,
  height: 60,
  parts: [
    fill(
      'M-204 30L-204 -10Q-160 -36 -120 -4Q-90 2 -40 30ZM50 30Q100 -4 140 -2Q180 -30 204 -8L204 30Z',
      WHITE,
      0.4,
    ),
    fill('M-204 30L-204 9Q-150 0 -90 30ZM90 30Q160 4 204 9L204 30Z', WHITE, 0.5),
  ],
};

export const ONWARD: Drawing = {
  width: 32,
  height: 32,
  parts: [fill(circle(0, 0, 15), 0x1c1a58, 0.8), line('M-3 -7L5 0 -3 7', CREAM, 3)],
};
