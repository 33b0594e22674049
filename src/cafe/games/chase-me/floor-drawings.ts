import { around, square } from '../../../art/patterns';
import { circle, ellipse, fill, line, place, star, turn } from '../../../art/shapes';
import { COLORS } from './colors';
import { FISH_PATH, outlined } from './kitchen-drawings';

const { tile, darkTile, inlay, trim, chrome, flour } = COLORS;

const TILE = 'M6 1L34 1 39 6 39 34 34 39 6 39 1 34 1 6Z';
const tiles = (...corners: [number, number][]): string =>
  corners.map(([x, y]) => place(TILE, x, y)).join('');

/** Four chequered tiles, each with a faint flower. */
export const TILES = square(80, [
  fill(tiles([-40, -40], [0, 0]), tile),
  fill(tiles([0, -40], [-40, 0]), darkTile),
  fill(
    [-20, 20].map((at) => place(around('M0 -2Q6 -7 0 -13 -6 -7 0 -2Z', 4), at, at)).join(''),
    inlay,
    0.5,
  ),
  fill(star(4, 4, 2.8), trim, 0.5),
]);

/** The bag that Pudding knocked over. */
export const SPILL = square(80, [
  fill('M-4 -8Q2 -24 16 -20 30 -26 31 -13 40 -4 28 2 24 14 8 10Z', flour, 0.2),
  fill(place(around(circle(0, -21, 1) + circle(8, -15, 0.7), 7), 16, -8), flour, 0.4),
  fill(turn(ellipse(12, 1, 12, 8), -30), flour, 0.3),
  ...outlined(
    turn('M-30 -12Q-16 -16 -4 -10L3 -14 1 -5 4 0 1 5 3 14 -4 10Q-16 16 -30 12 -33 0 -30 -12Z', -30),
    trim,
    0.25,
  ),
  line(turn('M-25 0L-10 0M-12 -4L-16 0 -12 4M-17 -4L-21 0 -17 4', -30), chrome, 1),
]);

/** A braided rug with a fish on it, dim enough to run over. */
export const RUG = square(128, [
  line(around('M0 -57L0 -62', 60), inlay, 0.9),
  fill(circle(0, 0, 57), 0x151548),
  line(circle(0, 0, 56) + circle(0, 0, 43), 0x33287a, 1.4),
  line(around('M-6 -52L0 -46.5 6 -52', 24), 0x1f4f80, 1.2),
  line(
    place(FISH_PATH + circle(-8, -1, 0.6) + 'M-4 -4Q-2 0 -4 4M0 -3Q2 0 0 3', 0, 0, 2.3),
    0x33287a,
    1.5,
  ),
]);
