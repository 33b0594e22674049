import { around, box } from '../../../art/patterns';
import { circle, fill, line, pair, place, symmetric } from '../../../art/shapes';
import type { Color } from '../../../core/color';
import type { Drawing, Part } from '../../../core/drawing';
import { COLORS } from './colors';

// Thin, dim lines, so that the campus stays behind whatever falls across it.
const STONE = 0x130e36;
const VIOLET = 0x6247c9;
const TEAL = 0x2887b0;
const ROSE = 0xa03c92;
const WINDOW_GLOW = 0x8a5c30;

function wall(d: string, color: Color, inside: Color = STONE): Part[] {
  return [fill(d, inside), line(d, color, 1.5)];
}

const ARCH = 'M-5 10L-5 -4Q-5 -10 0 -12 5 -10 5 -4L5 10Z';
const HOURS = around('M0 -21L0 -18', 12);

/** From the tower's centre to that of its clock. */
export const CLOCK_RISE = 52;

export const TOWER: Drawing = {
  width: 84,
  height: 330,
  parts: [
    ...wall(box(-28, -20, 28, 163), VIOLET),
    ...wall(box(-22, -112, 22, -84), VIOLET),
    ...wall(symmetric('M0 -154Q8 -126 29 -112 14 -112 0 -112'), ROSE, 0x22103f),
    line('M0 -154L0 -163', ROSE, 1.5),
    ...wall(box(-33, -84, 33, -20), VIOLET),
    ...wall(box(-37, -87, 37, -82) + box(-37, -22, 37, -17), VIOLET),
    ...wall(circle(0, -CLOCK_RISE, 25), 0xc7964e, 0x2b1d40),
    line(place(HOURS, 0, -CLOCK_RISE), 0xc7964e, 1.5),
    fill(pair(place(ARCH, 9, -97, 0.8)) + pair(place(ARCH, 11, 12)), WINDOW_GLOW),
    ...wall(pair(place(ARCH, 11, 58)), VIOLET, COLORS.ink),
    line('M-28 34L28 34M-28 84L28 84M-20 96L-10 96M8 104L20 104', VIOLET, 0.8),
    ...wall(place(ARCH, 0, 139, 2.4), VIOLET, 0x33203c),
  ],
};

const COLUMNS = [-52, -31, -10.5, 10.5, 31, 52].map((x) => box(x - 4, -14, x + 4, 62)).join('');

export const LIBRARY: Drawing = {
  width: 144,
  height: 180,
  parts: [
    ...wall('M-34 -38Q-34 -76 0 -78 34 -76 34 -38Z', TEAL),
    line('M0 -78L0 -88M0 -78Q-17 -68 -17 -42M0 -78Q17 -68 17 -42', TEAL, 1),
    ...wall(box(-60, -16, 60, 64), TEAL, 0x2a1c38),
    fill([-41.5, -21, 0, 21, 41.5].map((x) => place(ARCH, x, 14, 0.9)).join(''), WINDOW_GLOW),
    ...wall(COLUMNS, TEAL),
    ...wall('M-68 -24L0 -54 68 -24Z' + box(-64, -24, 64, -14), TEAL),
    line(pair('M0 -39Q5 -43 10 -41L10 -31Q5 -33 0 -29Z'), 0xc7964e, 1.2),
    ...wall(box(-63, 62, 63, 71) + box(-67, 71, 67, 80) + box(-71, 80, 71, 88), TEAL),
  ],
};

export const DORMITORY: Drawing = {
  width: 124,
  height: 200,
  parts: [
    ...wall(box(26, -96, 38, -70), ROSE),
    ...wall(box(-54, -58, 54, 98), ROSE),
    ...wall('M-60 -58L-44 -84 44 -84 60 -58Z', ROSE, 0x22103f),
    ...wall(pair(place(ARCH, 20, -70, 0.7)), ROSE, WINDOW_GLOW),
    ...wall(place(ARCH, 0, 80, 1.8), ROSE, 0x33203c),
  ],
};

export const LAMP_POST: Drawing = {
  width: 24,
  height: 104,
  parts: [
    line('M0 -30L0 48M-5 50L5 50M-4 -22L4 -22', 0x7a6cc4, 2.4),
    fill('M-7 -43L7 -43 4 -30 -4 -30Z', COLORS.lamp),
    fill('M-10 -43L0 -51 10 -43Z', 0x7a6cc4),
  ],
};

export const HEDGE: Drawing = {
  width: 84,
  height: 32,
  parts: wall(
    'M-40 14Q-42 -2 -27 -2 -22 -16 -8 -9 4 -19 15 -7 30 -12 32 1 42 3 40 14Z',
    0x1c8570,
    0x0a2028,
  ),
};

export const SKYLINE: Drawing = {
  width: 360,
  height: 260,
  parts: [
    fill(
      'M-180 130L-180 -70 -160 -70 -160 -100 -148 -126 -136 -100 -136 -50 -90 -50 -90 -80 -58 -80 ' +
        '-58 -30 30 -30 30 -64 52 -86 74 -64 74 -48 128 -48 128 -96 140 -118 152 -96 152 -74 ' +
        '180 -74 180 130Z',
      0x171040,
    ),
  ],
};
