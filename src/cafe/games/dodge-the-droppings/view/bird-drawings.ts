import { circle, ellipse, fill, line, pair, symmetric, tube } from '../../../../art/shapes';
import { type Color, mixColors, WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';

export const COLORS = {
  ink: 0x0b0722,
  night: 0x0e0730,
  dusk: 0x6a145e,
  sunTop: 0xb47c30,
  sunBottom: 0xb01a70,
  shade: 0x0a0824,
  sea: 0x0a0c38,
  surf: 0x2fd8ff,
  sand: 0x2a1338,
  sandGlow: 0x7a3446,
  frond: 0x14a38f,
  trunk: 0x8a3bb8,
  laptop: 0xb9a4ff,
  beak: 0xffb02e,
  dropping: 0xf2ffe0,
  stain: 0x9bd93c,
  danger: 0xff3d5e,
} as const;

export const PLUMAGE = [0xff5c9d, 0xffc93c, 0x5dffa8, 0xc77dff, 0xff8a4c, 0x5d9cff] as const;

export type Pose = 'scheming' | 'straining' | 'gleeful';

const BODY = symmetric('M0 -19C11 -19 16 -10 17 0 19 13 11 20 0 20');
const CRESTS = [
  'M0 -19Q-2 -27 -8 -27M0 -19Q1 -25 0 -29M0 -19Q4 -26 8 -25',
  'M-1 -19Q-3 -30 5 -28Q9 -25 4 -23',
  'M-6 -18L-7 -26L-2 -21L1 -29L3 -21L8 -26L6 -18',
];
const WINGS: Record<Pose, string> = {
  scheming: 'M16 -3Q25 5 21 15Q13 11 16 -3Z',
  straining: 'M16 -1Q28 -2 27 8Q18 10 16 -1Z',
  gleeful: 'M15 2Q19 -13 29 -15Q30 3 17 9Z',
};

const FACES: Record<Pose, Part[]> = {
  scheming: [
    fill(pair('M2 -8L13 -10Q14 -1 8 -1Q2 -1 2 -8Z'), WHITE),
    fill(circle(8.5, -4.5, 2.5) + circle(-6, -4.5, 2.5), COLORS.ink),
    line('M2 -10L13 -13M-2 -12Q-7 -17 -12 -13', WHITE, 1.3),
    fill('M-5 1Q0 -3 5 1L0 9Z', COLORS.beak),
  ],
  straining: [
    fill(pair(ellipse(11, 3, 5.5, 4.5)), COLORS.danger),
    line(pair('M12 -11L4 -7L12 -4'), WHITE, 2.2),
    fill('M-6 2L0 -2L6 2L0 6Z', COLORS.beak),
    line('M-5 2L5 2', COLORS.ink, 1),
    fill(pair('M20 -22Q27 -22 26 -17Q22 -14 19 -14Z'), COLORS.surf),
  ],
  gleeful: [
    line(pair('M4 -6Q8 -13 12 -6'), WHITE, 2.2),
    fill('M-6 0L6 0L0 13Z', COLORS.beak),
    fill('M-3.5 1L3.5 1L0 8Z', 0x7a0f33),
    fill('M-7 1L0 -5L7 1Z', COLORS.beak),
  ],
};

export function drawBird(color: Color, crest: number, pose: Pose): Drawing {
  const feathers = mixColors(COLORS.ink, color, 0.16);
  const body = pose === 'straining' ? mixColors(COLORS.ink, COLORS.danger, 0.45) : feathers;
  return {
    width: 64,
    height: 64,
    parts: [
      line(pair('M7 19L7 24M3 26L7 24L11 26'), COLORS.beak, 2),
      line(CRESTS[crest % CRESTS.length], color, 2.2),
      ...tube(pair(WINGS[pose]), color, 2, feathers),
      ...tube(BODY, color, 2.4, body),
      fill(ellipse(0, 12, 10, 6), color, 0.25),
      ...FACES[pose],
    ],
  };
}
