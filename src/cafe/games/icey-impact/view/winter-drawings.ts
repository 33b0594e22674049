import { INK } from '../../../../art/coat';
import { GOLD } from '../../../../art/palette';
import { circle, ellipse, fill, line, pair, place, symmetric, tube } from '../../../../art/shapes';
import { mixColors, WHITE } from '../../../../core/color';
import type { Drawing } from '../../../../core/drawing';
import { COLORS } from './rink-drawings';

const RIDGE = 'M-192 16L-150 -20 -122 2 -84 -30 -40 12 -8 -8 24 10 72 -26 104 0 136 -16 192 16';
const CAP = 'M0 0L14 12 6 10 1 16 -5 9 -13 11Z';
const PEAKS = [
  [-150, -20],
  [-84, -30],
  [72, -26],
  [136, -16],
];

export const MOUNTAINS: Drawing = {
  width: 384,
  height: 76,
  parts: [
    fill(`${RIDGE}L192 38 -192 38Z`, COLORS.peak),
    fill(PEAKS.map(([x, y]) => place(CAP, x, y)).join(''), COLORS.shore, 0.7),
    line(RIDGE, COLORS.violet, 1.3),
  ],
};

const SKYLINE = 'M-192 -4Q-130 -16 -60 -4 10 6 80 -6 140 -14 192 -4';

export const SNOWDRIFT: Drawing = {
  width: 384,
  height: 36,
  parts: [fill(`${SKYLINE}L192 18 -192 18Z`, COLORS.bank), line(SKYLINE, COLORS.drift, 2)],
};

export const PINE: Drawing = {
  width: 52,
  height: 76,
  parts: [
    line('M0 26L0 34', COLORS.amber, 4),
    ...tube(
      symmetric('M0 -34L12 -14 6 -14 18 6 10 6 23 27 0 27'),
      COLORS.pine,
      1.8,
      COLORS.needles,
    ),
    fill(
      symmetric('M0 -34L8 -20 3 -22 0 -18') + pair('M7 -11L16 4 8 1ZM11 9L21 25 11 21Z'),
      COLORS.snow,
      0.8,
    ),
    fill(circle(-3, -5, 1.7) + circle(5, 14, 1.7) + circle(-7, 19, 1.7), GOLD),
  ],
};

export const IGLOO: Drawing = {
  width: 100,
  height: 72,
  parts: [
    ...tube(
      symmetric('M0 -20Q14 -20 22 -15 26 -28 36 -31 39 -18 35 -5 45 8 45 28 22 32 0 32'),
      COLORS.shore,
      2.2,
      COLORS.drift,
    ),
    line(
      `M-34 -4Q0 2 34 -4M-42 13Q0 19 42 13M0 -19L0 -1${pair('M19 -14L23 -2M30 -2L33 14M26 16L27 30')}`,
      COLORS.shore,
      1,
    ),
    ...tube('M-14 32Q-15 6 0 6 15 6 14 32Z', COLORS.amber, 2.4, 0x5a2410),
    fill(pair(ellipse(4.5, 20, 2, 2.8)), GOLD),
  ],
};

export const SNOW_CAT: Drawing = {
  width: 56,
  height: 72,
  parts: [
    line('M14 28Q28 26 24 10', COLORS.shore, 4),
    ...tube(ellipse(0, 17, 18, 16), COLORS.shore, 2, COLORS.drift),
    ...tube(
      symmetric('M0 -22Q4 -22 6 -21 9 -29 14 -30 16 -22 14 -15 18 2 0 2'),
      COLORS.shore,
      2,
      COLORS.drift,
    ),
    line('M-11 2Q0 7 11 2M-6 5L-9 16', COLORS.danger, 4),
    fill(pair(circle(6, -12, 2)) + circle(2, 15, 1.6) + circle(2, 22, 1.6), INK),
    fill('M-1 -9L10 -6 -1 -4Z', COLORS.amber),
  ],
};

export const FIRE: Drawing = {
  width: 40,
  height: 48,
  parts: [
    line(pair('M-15 20L14 13'), mixColors(COLORS.amber, INK, 0.45), 5),
    ...tube(
      'M0 13Q-15 10 -10 -5L-6 -1Q-7 -13 2 -21 2 -11 9 -5 16 10 0 13',
      COLORS.amber,
      2.2,
      0x8a2a10,
    ),
    fill('M0 11Q-7 8 0 -3 8 8 0 11', GOLD),
  ],
};

/** White, to be tinted for each spectator. */
export const JUMPER: Drawing = {
  width: 40,
  height: 28,
  parts: [
    ...tube(symmetric('M0 -11Q15 -11 15 11 8 12 0 12'), WHITE, 1.8, 0x303040),
    line('M-13 4L-9 0 -4 5 0 0 4 5 9 0 13 4', WHITE, 1.4),
  ],
};

/** A flag on a stick that is held at the origin. White, to be tinted. */
export const PENNANT: Drawing = {
  width: 40,
  height: 68,
  parts: [
    line('M0 0L0 -31', WHITE, 1.6),
    fill('M0 -32L18 -25 0 -18Z', WHITE),
    fill(circle(0, 0, 3.5), WHITE),
  ],
};
