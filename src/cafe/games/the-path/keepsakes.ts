import { circle, ellipse, fill, line, pair, symmetric } from '../../../art/shapes';
import type { Drawing } from '../../../core/drawing';
import { CREAM, DUSK, figure, ink, LEAF, limb, ROSE, shade, soft, TIN, WOOD } from './soft';
import type { Kind } from './tuning';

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
