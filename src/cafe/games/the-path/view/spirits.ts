import { placeParts } from '../../../../art/patterns';
import { circle, ellipse, fill, line, pair, symmetric } from '../../../../art/shapes';
import { WHITE } from '../../../../core/color';
import type { Drawing } from '../../../../core/drawing';
import type { Kind } from '../rules/tuning';
import {
  CREAM,
  DUSK,
  eyes,
  figure,
  ink,
  LEAF,
  limb,
  ROSE,
  shade,
  soft,
  TIN,
  WOOD,
} from './lake-drawings';

const LILAC = 0xcdb4f6;
const PLUM = 0xdba0cf;
const FAWN = 0xecc9ae;
const HONEY = 0xf3cf8e;
const CORAL = 0xf7a6a0;
const SLATE = 0xb4c0e4;

/** Each creature's own thing, about its centre: carried by the dead, or sent by the living. */
export const KEEPSAKES: Readonly<Record<Kind, Drawing>> = {
  slime: figure(
    line('M-17 -10C-17 -36 17 -36 17 -10', CREAM, 2),
    soft(symmetric('M0 -10L18 -10 13 18 0 19'), TIN),
    shade('M6 -10L18 -10 13 18 4 19Z'),
    soft(ellipse(0, -10, 17, 4.5), 0x8fd8ff),
    fill('M-9 21Q-14 29 -9 30Q-4 29 -9 21Z', 0xbfeaff),
  ),
  bat: figure(
    soft(pair('M1 0C8 -22 30 -20 26 -4C24 2 18 3 14 3C24 10 12 24 1 6Z'), CREAM),
    fill(pair(circle(16, -8, 3.5)), ROSE),
    soft(ellipse(0, 2, 3, 10), WOOD),
    line(pair('M1 -8Q2 -16 7 -19'), CREAM, 1.2),
  ),
  skeleton: figure(
    limb('M0 -44L0 10', WOOD, 3),
    soft('M-5 8L5 8Q13 20 13 32L-11 25Q-10 16 -5 8Z', 0xffe3a0),
    line('M-3 15L-5 25M2 15L2 27M6 17L8 29', WOOD, 1.2),
    line('M-5 11L6 11', ROSE, 3),
  ),
  spider: figure(
    soft('M-3 -22L11 -22L11 8Q11 16 3 18L-11 22Q-21 20 -16 12L-3 4Z', LEAF),
    line('M-2 -20L10 -20M-2 -10L10 -10M-2 -2L10 -2', CREAM, 2.6),
  ),
  mouse: figure(
    line(pair('M20 4Q32 0 26 -5L20 -3'), TIN, 2.5),
    soft('M-22 8C-22 -22 22 -22 22 8Z', TIN),
    limb('M-24 8L24 8', TIN, 3),
    fill(
      pair(circle(4, 0, 1.5) + circle(13, 0, 1.5) + circle(8, -7, 1.5)) + circle(0, -8, 1.5),
      DUSK,
    ),
  ),
  toad: figure(
    line('M-8 12L-8 -14L14 -20L14 6M-8 -8L14 -14', CREAM, 3),
    soft(ellipse(-13, 13, 6, 4.5) + ellipse(9, 7, 6, 4.5), CREAM),
  ),
  serpent: figure(
    soft('M-18 -6L-11 1 -6 -9 1 0 7 -10 12 -1 18 -7C22 28 -22 28 -18 -6Z', CREAM),
    fill(circle(-8, 9, 2) + circle(7, 12, 1.6) + circle(11, 5, 1.3), ROSE),
  ),
  ogre: figure(
    limb('M0 -10L0 30', WOOD, 5),
    soft('M-19 -28Q0 -32 19 -28Q22 -18 19 -8Q0 -4 -19 -8Q-22 -18 -19 -28Z', WOOD),
    shade('M-19 -14L20 -14 19 -8Q0 -4 -19 -8Z'),
    ink(pair('M13 -27L13 -9')),
  ),
};

/** The creatures as they are, and not as they looked by torchlight. */
export const SPIRITS: Readonly<Record<Kind, Drawing>> = {
  slime: figure(
    soft(symmetric('M0 -8C26 -8 34 20 42 42 48 60 22 60 0 60'), LEAF),
    shade('M-42 46Q0 60 42 46C44 60 20 60 0 60C-20 60 -44 60 -42 46Z'),
    fill(ellipse(-19, 10, 4, 7), WHITE, 0.6),
    eyes(12, 26, 4),
    ink(`M-3 39Q0 36 3 39${pair('M8 16L16 19')}`),
    placeParts(KEEPSAKES.slime, 2, -25, 0.9),
  ),
  bat: figure(
    soft(pair('M12 14Q42 -4 54 44Q44 36 38 50Q28 42 14 54Z'), 0xa994e0),
    soft(pair('M5 -10Q14 -40 29 -38Q34 -16 21 0Z'), LILAC),
    fill(pair('M12 -10Q17 -28 25 -30Q27 -16 20 -6Z'), ROSE),
    soft(ellipse(0, 38, 18, 21), LILAC),
    fill(ellipse(0, 42, 10, 13), CREAM, 0.7),
    soft(ellipse(0, 6, 24, 20), LILAC),
    eyes(10, 6, 4),
    fill(pair('M4 0L16 0 16 5 4 4Z'), LILAC),
    ink(`${pair('M5 4L15 5')}M-3 16Q0 18 3 16`),
    placeParts(KEEPSAKES.bat, 46, -22, 0.4),
  ),
  skeleton: figure(
    limb(pair('M7 30L8 57 14 58') + 'M-14 -4Q-28 12 -16 22M14 -4L26 12 35 6', CREAM, 3.5),
    limb('M0 -14L0 10M-12 -4Q0 1 12 -4M-11 3Q0 8 11 3', CREAM, 3),
    soft(symmetric('M0 10L12 10 17 40 0 42'), SLATE),
    ink('M-6 22L6 22Q6 31 0 31Q-6 31 -6 22'),
    soft(symmetric('M0 -58C26 -58 26 -28 12 -24 12 -14 8 -14 0 -14'), CREAM),
    fill(pair(ellipse(8.5, -37, 5, 5.5)) + 'M0 -31L2.4 -26 -2.4 -26Z', DUSK, 0.85),
    ink(`M-7 -22Q0 -18 7 -22${pair('M5 -47Q10 -48 14 -44')}`),
    fill(pair('M0 -10L8 -14 8 -6Z'), ROSE),
    placeParts(KEEPSAKES.skeleton, 36, 24, 1.1),
  ),
  spider: figure(
    limb(pair('M20 14Q52 -22 62 30M22 22Q50 0 52 56M20 30Q40 20 38 58'), PLUM, 3),
    soft(ellipse(0, -4, 29, 29), PLUM),
    line('M-22 -14Q0 -28 22 -14M-14 -25Q0 -32 14 -25', CREAM, 1.6),
    soft(ellipse(0, 18, 22, 18), 0xecc0e0),
    fill(pair(circle(8, 16, 3) + circle(5, 6, 1.5) + circle(13, 7, 1.5)), DUSK),
    ink(`${pair(circle(8, 16, 6.5))}M-4 28L4 28`),
    limb(pair('M18 30Q24 42 11 42'), PLUM, 3),
    placeParts(KEEPSAKES.spider, -2, 52, 0.55),
    line(pair('M20 34L-9 44'), WHITE, 1.5),
  ),
  mouse: figure(
    line('M8 54Q36 60 32 42Q30 32 38 28', ROSE, 2.5),
    limb('M-22 44L-30 16M-31 36L-21 33', WOOD, 2.5),
    limb(pair('M6 58L11 58') + 'M-10 40L-22 42M10 40L17 47', FAWN, 4),
    soft(symmetric('M0 28Q13 30 14 54 8 56 0 56'), CORAL),
    soft(pair(circle(21, 6, 11)), FAWN),
    fill(pair(circle(22, 6, 6.5)), ROSE),
    soft(ellipse(0, 19, 18, 15), FAWN),
    eyes(7, 18, 3.2),
    fill(`${circle(0, 24, 2)}M-4 27Q0 35 4 27Z`, 0xd9779a),
    placeParts(KEEPSAKES.mouse, 1, 3, 0.72),
  ),
  toad: figure(
    soft(pair(ellipse(36, 46, 14, 13)), 0xe0b47a),
    soft(pair(circle(19, -4, 12)), HONEY),
    soft(symmetric('M0 -6C34 -6 44 20 38 42 34 60 16 59 0 59'), HONEY),
    fill(ellipse(0, 39, 24, 18) + pair(circle(19, -5, 8)), CREAM),
    fill(pair(ellipse(19, -3, 5, 3)), DUSK),
    ink(`M-27 18Q0 8 27 18${pair('M11 -9L27 -5')}`),
    fill(pair('M0 27L11 21 11 33Z'), 0x9a86d8),
    limb(pair('M26 38L21 57 14 58'), HONEY, 5),
    placeParts(KEEPSAKES.toad, -44, -26, 0.5),
  ),
  // She is still coiled round the place where the eggs were.
  serpent: figure(
    limb(ellipse(0, 45, 42, 12), CORAL, 13),
    limb('M34 38C50 10 -14 22 -4 -22', CORAL, 14),
    line('M-34 53Q0 64 34 53M27 27C12 18 -8 12 -6 -10', CREAM, 3),
    soft(symmetric('M0 -52C24 -52 26 -30 14 -21 8 -15 4 -15 0 -15'), CORAL),
    fill(pair('M5 -35L16 -38Q15 -29 9 -30Z') + pair(circle(3, -24, 0.9)), DUSK),
    fill('M0 -50L4 -44 0 -38 -4 -44Z', CREAM),
  ),
  ogre: figure(
    limb(pair('M16 40L17 54 23 54'), SLATE, 13),
    limb(pair('M30 -14Q50 2 45 28'), SLATE, 15),
    soft(symmetric('M0 -30C40 -30 40 0 34 30 32 46 14 44 0 44'), SLATE),
    soft(symmetric('M0 -6L18 -6 28 42 0 44'), WOOD),
    ink('M-11 16L11 16 10 30 -10 30ZM4 16L6 7'),
    soft(pair('M12 -56Q24 -58 24 -69Q30 -54 19 -46Z'), CREAM),
    soft(ellipse(0, -36, 23, 22), SLATE),
    eyes(9, -39, 2.6),
    shade(ellipse(0, -32, 6, 4.5)),
    ink(`M-10 -23Q0 -26 10 -23${pair('M4 -46L15 -45')}`),
    fill(pair('M8 -23L11 -31 14 -22Z'), WHITE),
    placeParts(KEEPSAKES.ogre, 50, 16, 0.85),
  ),
};
