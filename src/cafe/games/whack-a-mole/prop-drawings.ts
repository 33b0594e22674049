import { GOLD } from '../../../art/palette';
import { circle, ellipse, fill, line, pair, place, star, tube } from '../../../art/shapes';
import { PAW_PATH } from '../../../art/sprites';
import { type Color, mixColors, WHITE } from '../../../core/color';
import type { Drawing } from '../../../core/drawing';
import { COLORS } from './colors';

const { ink, danger, amber } = COLORS;

/** How far along the hammer's drawing its head and its grip are. */
export const HAMMER_HEAD = -28;
export const HAMMER_GRIP = 40;

export const BOMB: Drawing = {
  width: 78,
  height: 86,
  parts: [
    line('M0 -27Q2 -40 17 -35', amber, 3),
    ...tube('M-8 -20L-8 -29L8 -29L8 -20Z', danger, 2.6, ink),
    fill(circle(0, 7, 30), 0x2a020c),
    line(circle(0, 7, 30), danger, 5),
    line('M-13 15L13 27M13 15L-13 27', WHITE, 3.4),
    fill(`${ellipse(0, -1, 13.5, 12)}M-7 5L7 5L7 16L-7 16Z`, 0xf0e6ee),
    fill(`${pair('M2 0L10 -5Q11 4 5 4Z')}M0 5L2 9L-2 9Z`, 0x2a020c),
    line(pair('M2.4 12L2.4 16'), 0x2a020c, 1.2),
  ],
};

export const BLAST: Drawing = {
  width: 170,
  height: 170,
  parts: [...tube(star(11, 80, 50), danger, 5, 0x3a0410), ...tube(star(9, 54, 36), amber, 3)],
};

export const STAR: Drawing = { width: 20, height: 20, parts: [fill(star(5, 9.5, 4.4), GOLD)] };

function drawHammer(color: Color): Drawing {
  const inside = mixColors(ink, color, 0.25);
  const head = place('M-14 -19Q-19 0 -14 19L14 19Q19 0 14 -19Z', HAMMER_HEAD, 0);
  const ends = ellipse(HAMMER_HEAD, -20, 16, 4.5) + ellipse(HAMMER_HEAD, 20, 16, 4.5);
  return {
    width: 98,
    height: 56,
    parts: [
      ...tube('M-14 -3L41 -4Q48 0 41 4L-14 3Z', COLORS.lilac, 2.2, COLORS.wood),
      line('M23 -3L26 3M29 -3L32 3M35 -3L38 3', color, 2),
      ...tube(head, color, 2.8, inside),
      ...tube(ends, color, 2.4, inside),
      fill(place(PAW_PATH, HAMMER_HEAD, 0, 0.68), color),
    ],
  };
}

export const HAMMER = drawHammer(0xff5cc0);
export const GOLDEN_HAMMER = drawHammer(GOLD);
