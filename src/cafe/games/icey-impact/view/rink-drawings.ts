import { GOLD } from '../../../../art/palette';
import { around } from '../../../../art/patterns';
import { arc, circle, fill, line, pair, place, tube } from '../../../../art/shapes';
import { PAW_PATH } from '../../../../art/sprites';
import { mixColors, WHITE } from '../../../../core/color';
import type { Drawing } from '../../../../core/drawing';
import { scatter } from '../../../../core/random';

export const COLORS = {
  night: 0x050420,
  dusk: 0x1b1a5e,
  aurora: 0x2fffb0,
  violet: 0x8a5cff,
  peak: 0x141450,
  bank: 0x171850,
  drift: 0x303884,
  shore: 0x7f86f0,
  pine: 0x1fc79a,
  needles: 0x082a3a,
  water: 0x02041a,
  ripple: 0x2f55d0,
  ice: 0x0a2052,
  rim: 0x4aa8ff,
  frost: 0x8fd0ff,
  snow: 0xcbd5ee,
  amber: 0xff9a3d,
  danger: 0xff5a4a,
} as const;

/** Of the rink and its crack, as they are drawn. */
export const DRAWN_RINK = 100;

function jagged(count: number, radius: number, roughness: number): string {
  const corner = (index: number): string =>
    `L0 ${(radius + (scatter(index + count) - 0.5) * roughness).toFixed(1)}`;
  return `M${around(corner, count).slice(1)}Z`;
}

const FLAKE_PATH = around(`M0 0L0 -14${pair('M0 -7L4.5 -10.5')}`, 6);
const GREAT_FLAKE = around(
  `M0 -15L0 -58${pair('M0 -15L13 -7.5M0 -26L12 -35M0 -37L9 -44M0 -47L5 -51')}`,
  6,
);
const EDGE = jagged(54, 101, 2.6);
const SKATE_MARKS = around(
  (index) => place(arc(30 + scatter(index) * 22, 26, 200, 290 + index * 6), index * 3 - 8, -44),
  7,
);
const BEVELS = around((index) => `M0 -99L${index % 3} ${-92 + (index % 2) * 4}`, 27);

export const FLAKE: Drawing = { width: 32, height: 32, parts: [line(FLAKE_PATH, WHITE, 2.4)] };

export const RINK_DRAWING: Drawing = {
  width: 212,
  height: 212,
  parts: [
    fill(EDGE, mixColors(COLORS.ice, COLORS.ripple, 0.45)),
    fill(jagged(40, 87, 4), COLORS.ice),
    fill(circle(0, 0, 64), COLORS.frost, 0.03),
    fill('M-76 30L22 -80 42 -71 -66 50ZM-58 59L50 -65 55 -60 -53 64Z', COLORS.frost, 0.05),
    { ...line(SKATE_MARKS, COLORS.frost, 0.5), opacity: 0.25 },
    { ...line(GREAT_FLAKE + circle(0, 0, 64), COLORS.frost, 1.5), opacity: 0.2 },
    fill(place(PAW_PATH, 0, 0, 0.55), COLORS.frost, 0.3),
    { ...line(BEVELS, COLORS.frost, 0.7), opacity: 0.5 },
    ...tube(EDGE, COLORS.rim, 2),
  ],
};

export const CRACK: Drawing = {
  width: 240,
  height: 240,
  parts: tube(
    jagged(38, 101, 7) + around((index) => `M0 101L${index % 2 ? 3 : -3} 105 0 109`, 13),
    COLORS.danger,
    2.2,
  ),
};

export const SHARD: Drawing = {
  width: 32,
  height: 32,
  parts: tube('M-13 -4L-3 -12 12 -8 13 4 1 11 -9 7Z', COLORS.frost, 1.4, COLORS.ice),
};

export const COIN_DRAWING: Drawing = {
  width: 36,
  height: 36,
  parts: [
    ...tube(circle(0, 0, 14.5), GOLD, 3.4, 0x9a5410),
    fill(place(PAW_PATH, 0, -0.5, 0.6), GOLD),
  ],
};

export const TARGET: Drawing = {
  width: 44,
  height: 44,
  parts: [line(around(arc(19, 19, 0, 24), 8), GOLD, 2.4)],
};

/** What becomes of whoever falls in. */
export const ICE_CUBE: Drawing = {
  width: 72,
  height: 72,
  parts: [
    fill('M-30 -22L-20 -32 31 -32 31 21 21 31 -30 31Z', COLORS.frost, 0.3),
    ...tube(
      'M-30 -22L-20 -32 31 -32 31 21 21 31 -30 31ZM-30 -22L21 -22 21 31M21 -22L31 -32',
      COLORS.frost,
      3.4,
    ),
    line('M-23 -4L-12 -15M-23 5L-20 2', WHITE, 2.6),
  ],
};
