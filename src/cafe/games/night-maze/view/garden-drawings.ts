import { GOLD } from '../../../../art/palette';
import { repeat } from '../../../../art/patterns';
import { ellipse, fill, line, pair, place, star, turn } from '../../../../art/shapes';
import type { Color } from '../../../../core/color';
import type { Drawing } from '../../../../core/drawing';
import { onCircle, TAU } from '../../../../core/geometry';
import { scatter } from '../../../../core/random';
import { COLUMNS } from '../rules/maze';
import { LEAF } from './drawings';
import { CELL } from './scene';

export const MIST: Color = 0x5a46e0;
export const MOONLIT_LEAF: Color = 0x1c8578;
export const DEEP_LEAF: Color = 0x08202e;
const STONE: Color = 0x372e69;
const PETAL: Color = 0xff8ad8;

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

export const TOPIARY: Drawing = {
  width: 44,
  height: 44,
  parts: [
    fill(TOPIARY_CAT, DEEP_LEAF),
    line(TOPIARY_CAT, LEAF, 1.4),
    fill(pair(ellipse(3.8, -9, 1.5, 2)), GOLD),
  ],
};

const railing = (index: number): string =>
  place('M0 12L0 -8M-2 -5L0 -9 2 -5', index * 10 - 35, Math.sin((index * TAU) / 8) * 2);
const flower = (x: number, y: number): string => place(star(5, 3.4, 1.6), x, y);

/** A length of railings, with flowers at their foot. */
export const RAILINGS: Drawing = {
  width: 80,
  height: 30,
  parts: [
    line(repeat(8, railing) + 'M-40 0L40 0', MIST, 1.1),
    fill(
      repeat(4, (index) => flower(index * 20 - 30, 8 + (index % 2) * 3)),
      PETAL,
      0.85,
    ),
  ],
};

/** On a lawn's tile, in turns round a spiral, so that no two meet. */
function strewn(d: string, count: number, first: number): string {
  return repeat(count, (index) => {
    const { x, y } = onCircle({ x: 0, y: 0 }, 20 + (index / count) * 44, first + index * 2.4);
    return place(d, x, y);
  });
}

export const LAWN: Drawing = {
  width: 140,
  height: 140,
  parts: [
    { ...line(strewn('M-1 3L-4 -2M0 3L0 -4M1 3L4 -2', 9, 0), MOONLIT_LEAF, 1), opacity: 0.5 },
    fill(strewn(flower(0, 0), 4, 1.2), PETAL, 0.3),
  ],
};
