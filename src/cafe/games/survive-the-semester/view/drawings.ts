import { CAT_COLORS, GOLD } from '../../../../art/palette';
import { circle, ellipse, fill, line, symmetric, tube } from '../../../../art/shapes';
import type { Drawing } from '../../../../core/drawing';

export const COLORS = {
  health: 0x4dffc4,
  joy: 0xff8ae0,
  shield: 0x6cb4ff,
  danger: 0xff3355,
  cloth: 0xa678ff,
  quiet: 0xc4bcf2,
  ink: 0x0d0926,
  lamp: 0xffc46b,
} as const;

export const KIND_COLORS = {
  sleep: COLORS.health,
  yarn: COLORS.joy,
  pizza: 0xffb83d,
  book: COLORS.shield,
  ace: GOLD,
  coffee: 0xe8b890,
  deadline: COLORS.danger,
  germ: 0x9be020,
  fail: COLORS.danger,
};

const CLOTH_FILL = 0x21124f;

export const MORTARBOARD: Drawing = {
  width: 72,
  height: 44,
  parts: [
    ...tube(symmetric('M0 -4L16 -4 17 10 9 13 0 14'), COLORS.cloth, 2.4, CLOTH_FILL),
    ...tube('M0 -17L32 -6 0 5 -32 -6Z', COLORS.cloth, 2.8, CLOTH_FILL),
    line('M0 -6L25 -3 26 9', GOLD, 1.8),
    fill(circle(0, -6, 2.6) + 'M26 7L30 19 22 19Z', GOLD),
  ],
};

export const GOWN: Drawing = {
  width: 64,
  height: 40,
  parts: [
    ...tube(symmetric('M0 -17Q14 -17 18 -11 24 0 26 13 12 17 0 16'), COLORS.cloth, 2.6, CLOTH_FILL),
    line('M-9 -14L-8 11M9 -14L8 11', GOLD, 3),
  ],
};

export const FOOT: Drawing = {
  width: 20,
  height: 14,
  parts: tube(ellipse(0, 0, 7.5, 4.5), CAT_COLORS.mochi, 2.2, 0x14204a),
};

/** Its root is at the origin, so that it wags by turning. */
export const TAIL: Drawing = {
  width: 64,
  height: 64,
  parts: tube('M0 0Q18 2 20 -10 20 -22 27 -24', CAT_COLORS.mochi, 4.5),
};
