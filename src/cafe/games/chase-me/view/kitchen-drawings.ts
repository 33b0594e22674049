import { INK } from '../../../../art/coat';
import { GOLD } from '../../../../art/palette';
import { around, placeParts, slab, square } from '../../../../art/patterns';
import { circle, fill, line, pair, place, tube, turn } from '../../../../art/shapes';
import { mixColors, WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';
import { COLORS } from './colors';

const { tile, darkTile, inlay, cupboard, trim, chrome, lamp, heart, flour, battery } = COLORS;
const FISH_PATH = 'M-14 0Q-4 -11 7 -1.500L14 -7 12 0 14 7 7 1.500Q-4 11 -14 0Z';
const KETTLE = 'M-13 0Q-13 -17 0 -17 13 -17 13 0ZM-12 -7L-20 -15 -17 -4 -13 -2';
const HERB = pair('M0 0Q1 -9 9 -10 8 -2 0 0Z') + 'M0 -2Q-4 -10 0 -16 4 -10 0 -2Z';

function outlined(d: string, color: number, share = 0.16): Part[] {
  return [fill(d, mixColors(INK, color, share)), line(d, color, 1.3)];
}

function cupboards(left: number, count: number, width: number): Part[] {
  const doors = Array.from({ length: count }, (_, index) => left + index * width);
  return [
    fill(slab(left, 16, count * width, 44, 0), cupboard),
    line(doors.map((x) => slab(x + 3, 23, width - 6, 32)).join(''), trim, 1.2),
    fill(doors.map((x, index) => circle(x + (index % 2 ? 9 : width - 9), 31, 1.7)).join(''), lamp),
    ...outlined(slab(left, 13, count * width, 5, 2), chrome, 0.4),
  ];
}

/** The three thirds of the far wall. */
const UNITS: Drawing[] = [
  square(122, [
    ...cupboards(16, 1, 44),
    ...tube(slab(-54, -52, 68, 110, 9), chrome, 1.8, 0x123058),
    line('M-53 -12L13 -12M6 -40L6 -22M6 -2L6 22', chrome, 2),
    ...outlined(slab(-44, 4, 30, 36, 1), flour, 0.25),
    line(place(FISH_PATH, -29, 23, 0.75), lamp, 1.2),
    fill(circle(-29, 5, 2.4), heart),
    line('M21 -24L58 -24', trim, 2.4),
    ...outlined(slab(24, -41, 13, 15) + slab(26, -45, 9, 4, 1), heart),
    ...outlined(slab(41, -37, 13, 11) + slab(43, -41, 9, 4, 1), lamp),
    ...outlined('M26 12Q22 -2 28 -8L25 -13 33 -11 40 -14 46 -11 44 -7Q52 0 48 12Z', flour, 0.3),
    line('M37 8L37 -3M33 -1L37 3 41 -1M33 3L37 7 41 3', lamp, 1),
  ]),
  square(122, [
    ...cupboards(-60, 4, 30),
    ...tube(slab(-44, -53, 88, 54, 4), trim, 2.2),
    line('M0 -53L0 0M-44 -26L44 -26', trim, 1.4),
    ...outlined(pair('M54 -56L26 -56Q30 -32 47 -21L43 -2 54 -2Z'), heart, 0.28),
    line(pair('M38 -54Q40 -34 49 -22M47 -21L54 -21') + 'M-57 -56L57 -56', heart, 1),
    ...tube('M10 12L10 -3Q10 -10 3 -10 -4 -10 -4 -3M10 7L17 4', chrome, 2.2),
    ...outlined(slab(-36, 3, 12, 9, 2), lamp),
    ...outlined(place(HERB, -30, 2), battery),
  ]),
  square(122, [
    ...cupboards(-60, 1, 34),
    ...tube(slab(-24, 13, 78, 45, 4), chrome, 1.6, 0x123058),
    ...outlined(slab(-15, 28, 60, 24), lamp, 0.22),
    line(place(FISH_PATH, 15, 39, 0.8) + 'M-4 47L34 47', lamp, 1.2),
    fill([-11, 2, 28, 41].map((x) => circle(x, 20.5, 2.4)).join(''), chrome),
    ...outlined(place(KETTLE, 0, 11), heart, 0.28),
    line('M-8 -6C-7 -17 7 -17 8 -6', heart, 1.3),
    ...outlined(slab(25, 0, 24, 11) + 'M23 0L51 0M37 -3L37 0', lamp),
    line('M-55 -50L-25 -50M-48 -50L-48 -32M-32 -50L-32 -26', trim, 1.5),
    ...outlined(circle(-48, -24, 8) + slab(-35.5, -27, 7, 11, 1), chrome),
    ...outlined(slab(-54, -1, 21, 13, 5), chrome),
    ...outlined(slab(-50, -7, 13, 6, 2), lamp, 0.4),
  ]),
];

/** More of the wall, for a wide window: crockery, and then herbs under a clock. */
const DRESSERS: Drawing[] = [
  [
    line('M-46 -22L46 -22', trim, 2.4),
    ...[-28, 0, 28].flatMap((x) => outlined(circle(x, -34, 10) + circle(x, -34, 5), chrome)),
    ...outlined('M-18 0L18 0Q16 12 0 12 -16 12 -18 0Z', lamp),
  ],
  [
    ...outlined(circle(0, -34, 14) + 'M0 -44L0 -34 6 -30', chrome),
    ...outlined(pair(slab(26, 2, 14, 10)), heart),
    ...outlined(pair(place(HERB, 33, 1)), battery),
  ],
].map((things) => square(122, [...cupboards(-60, 4, 30), ...things]));

export const unitAt = (index: number): Drawing => UNITS[index] ?? DRESSERS[index & 1];

export const BOWL = square(40, [
  fill(place(turn(FISH_PATH, -20), 0, -6, 0.9), GOLD),
  ...tube('M-14 -2L14 -2 18 11 -18 11Z', heart, 1.8, 0x4a1438),
]);

/** The rest are white, to be tinted. */
export const MOON = square(24, [fill('M3 -10Q-10 -9 -10 1 -8 13 7 8 -7 3 3 -10Z', WHITE)]);
export const SUN = square(32, [
  fill(circle(0, 0, 8), WHITE),
  line(around('M0 -11L0 -15', 10), WHITE, 1.6),
]);
export const MOONBEAM = square(128, [
  fill(pair('M2 -60L24 -60 36 -10 2 -10ZM2 -5L37 -5 52 58 2 58Z'), WHITE),
]);
export const FISH = square(32, [fill(FISH_PATH, WHITE), fill(circle(-8, -1, 1.3), INK)]);
export const FLUFF = square(24, [
  fill(around(circle(0, -6, 3.6), 6) + circle(0, 0, 5), WHITE, 0.6),
  line(around('M0 -3Q4 -7 1 -11', 6), WHITE, 1),
]);

const TILE = 'M6 1L34 1 39 6 39 34 34 39 6 39 1 34 1 6Z';
const FLOWER = around('M0 -2Q6 -7 0 -13 -6 -7 0 -2Z', 4);

/** Four chequered tiles, each with a faint flower. */
const CHEQUER = square(80, [
  fill(place(TILE, -40, -40) + TILE, tile),
  fill(place(TILE, 0, -40) + place(TILE, -40, 0), darkTile),
  fill(place(FLOWER, -20, -20) + place(FLOWER, 20, 20), inlay, 0.5),
  fill('M0 -4L4 0 0 4 -4 0Z', trim, 0.5),
]);

export const TILES = square(
  160,
  [-40, 40].flatMap((x) => [-40, 40].flatMap((y) => placeParts(CHEQUER, x, y))),
);

/** The bag that Pudding knocked over. */
export const SPILL = square(80, [
  fill('M-4 -8Q2 -24 16 -20 30 -26 31 -13 40 -4 28 2 24 14 8 10Z', flour, 0.2),
  fill(place(around(circle(0, -21, 1) + circle(8, -15, 0.7), 7), 16, -8), flour, 0.4),
  fill('M1 1Q0 -12 21 -11 22 2 1 1Z', flour, 0.3),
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
