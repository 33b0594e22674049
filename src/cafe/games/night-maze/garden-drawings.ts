import { GOLD } from '../../../art/palette';
import { repeat } from '../../../art/patterns';
import { circle, ellipse, fill, hot, line, mirror, pair, place } from '../../../art/shapes';
import { star, tube, turn } from '../../../art/shapes';
import type { Drawing } from '../../../core/drawing';
import { scatter } from '../../../core/random';
import { FIELD } from '../../game';
import { DEEP_LEAF, FLAP, IRON, LEAF, MIST, MOONLIT_LEAF, NIGHT, STONE } from './colors';
import { COLUMNS } from './grid';
import { CELL } from './layout';

const SPAN = COLUMNS * CELL;

const SLAB = 'M-5 -5L5 -5Q8 -5 8 -2L8 2Q8 5 5 5L-5 5Q-8 5 -8 2L-8 -2Q-8 -5 -5 -5Z';

/** Three courses, each half a stone along from the last. */
function cobble(index: number): string {
  const course = index % 3;
  const x = (Math.floor(index / 3) + 0.25 + (course % 2) * 0.5) * (CELL / 2) - SPAN / 2;
  const stone = turn(SLAB, scatter(index) * 14 - 7);
  return place(stone, x, ((course - 1) * CELL) / 3, 0.9 + scatter(index + 60) * 0.15);
}

/** One row of the maze's ground. */
export const COBBLES: Drawing = {
  width: SPAN + 10,
  height: CELL,
  parts: [fill(repeat(COLUMNS * 6, cobble), STONE)],
};

/** Where hedges meet. Every maze has these, so they give nothing away. */
export const SPRIGS: Drawing = {
  width: SPAN,
  height: 12,
  parts: [
    fill(
      repeat(COLUMNS - 1, (index) =>
        place(
          turn(pair('M0 3Q0 -3 5 -2Q5 3 0 3Z') + 'M0 1Q-3 -3 0 -6Q3 -3 0 1Z', index * 77),
          (index + 1) * CELL - SPAN / 2,
          0,
          0.8,
        ),
      ),
      MOONLIT_LEAF,
    ),
  ],
};

const TOPIARY_CAT =
  'M-9 16Q-13 4 -6 -3Q-11 -7 -9 -12L-9 -20 -3 -15 3 -15 9 -20 9 -12Q11 -7 6 -3Q12 3 10 11Q17 10 14 1Q21 1 20 9Q18 17 9 16Z';
const TOPIARY_EYES = pair(ellipse(3.8, -9, 1.5, 2));
const railing = (index: number): string =>
  place('M0 22L0 2M-2 5L0 1 2 5', 34 + index * 9.5, Math.sin(index * 0.8) * 2);
const flower = (index: number): string =>
  place(star(5, 3.4, 1.6), 40 + index * 21, 18 + (index % 2) * 3);

/** Railings, flowers and two topiary cats, to either side of a gate. */
export const GARDEN: Drawing = {
  width: FIELD.width,
  height: 52,
  parts: [
    line(pair(repeat(16, railing) + 'M30 10L180 10'), MIST, 1.1),
    ...[place(TOPIARY_CAT, 54, 6), mirror(place(TOPIARY_CAT, 54, 6))].flatMap((d) => [
      fill(d, DEEP_LEAF),
      line(d, LEAF, 1.4),
    ]),
    fill(pair(place(TOPIARY_EYES, 54, 6)), GOLD),
    fill(pair(repeat(7, flower)), 0xff8ad8, 0.85),
  ],
};

const ARCH =
  'M-19 24L-19 2Q-19 -7 -14 -11L-15 -21 -6 -15Q0 -16 6 -15L15 -21 14 -11Q19 -7 19 2L19 24';
const POSTS = pair('M20 24L20 2 27 2 27 24Z' + circle(23.5, -3, 3.6));

export const OPEN_GATE: Drawing = {
  width: 60,
  height: 52,
  parts: [fill(ARCH, 0x5c3d10), ...tube(POSTS, FLAP, 1.8, NIGHT), ...tube(ARCH, GOLD, 3)],
};

export const SHUT_GATE: Drawing = {
  width: 60,
  height: 52,
  parts: [
    fill(ARCH, NIGHT),
    line(ARCH + POSTS + pair('M4 24L4 -14M12 24L12 -11') + 'M-19 0L19 0M-19 18L19 18', IRON, 1.5),
    ...tube('M-3 7Q0 -3 3 7M-5 7L5 7 5 14 -5 14Z', IRON, 1.8, NIGHT),
  ],
};

export const MOON: Drawing = {
  width: 30,
  height: 30,
  parts: [fill('M3 -13C-16 -12 -16 12 3 13Q10 12 13 6C-2 9 -6 -7 3 -13Z', hot(GOLD))],
};
