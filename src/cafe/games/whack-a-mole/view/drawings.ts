import { GOLD } from '../../../../art/palette';
import {
  circle,
  ellipse,
  fill,
  line,
  pair,
  place,
  star,
  symmetric,
  tube,
} from '../../../../art/shapes';
import { PAW_PATH } from '../../../../art/sprites';
import { type Color, mixColors, WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';
import type { Popper } from '../rules/garden';

/** Red belongs to bombs alone. */
export const COLORS = {
  ink: 0x0b0722,
  night: 0x0c0830,
  dusk: 0x4a2390,
  moon: 0xffeeb8,
  lawn: 0x04151d,
  hedge: 0x06242c,
  leaf: 0x2fe6a0,
  stem: 0x14836c,
  wood: 0x170f3c,
  fence: 0x5b49c4,
  soil: 0x23133a,
  earth: 0x9a62e0,
  amber: 0xffb347,
  pink: 0xff8fc8,
  ice: 0x6fd8ff,
  lilac: 0xc9a2ff,
  lime: 0xb4f55a,
  danger: 0xff2438,
} as const;

const { ink, pink, amber, ice, lilac, lime, danger } = COLORS;
const IVORY = 0xe6e0f5;

const BODY = symmetric('M0 -27C19 -27 26 -12 27 4 28 16 29 26 29 34 20 39 10 40 0 40');
const HANDS = pair(ellipse(21, 25, 9, 6.5));
const SNOUT = [
  fill(ellipse(0, 0, 7.5, 5.5), pink),
  fill(ellipse(-2, -2, 2.6, 1.4), WHITE),
  line(pair('M14 3L34 -1M14 7L34 9'), lilac, 1),
];
const TEETH = fill(pair('M0.5 8L4.8 8L4.4 16L0.5 16Z'), IVORY);
const TONGUE = [fill('M-6 11L7 11C9 27 -5 28 -6 11Z', 0xff5c9d), line('M1 14L1 20', ink, 1)];

const GRINNING = [
  fill(pair(ellipse(11, -9, 5.6, 6.4)), IVORY),
  fill(pair(circle(10, -8, 3.3)), ink),
  fill(circle(9, -9.5, 1.1) + circle(-11, -9.5, 1.1), WHITE),
  fill('M-12 7Q0 10 12 7Q10 21 0 21Q-10 21 -12 7Z', ink),
  TEETH,
];
const TAUNTING = [
  line(pair('M16 -13L7 -9L16 -5'), IVORY, 2.4),
  ...TONGUE,
  line('M-12 7Q0 15 12 7', IVORY, 1.8),
];
const DAZED = [
  line(pair('M7 -14L16 -5M16 -14L7 -5'), WHITE, 2.6),
  ...TONGUE.map((part) => ({ ...part, d: place(part.d, 5, 2, 0.85) })),
  line('M-12 12Q-8 7 -4 11Q0 15 4 11Q8 7 12 12', IVORY, 1.8),
];
const BUMP = [...tube('M-7 -26C-8 -42 8 -42 7 -26', pink, 2.4, 0x6b2450)];

const HELMET = [
  ...tube('M-22 -20C-20 -42 20 -42 22 -20Z', GOLD, 2.4, 0x4d3a0c),
  ...tube('M-27 -19L27 -19', GOLD, 3),
  ...tube(circle(0, -29, 5), GOLD, 2, WHITE),
];
const NIGHTCAP = [
  ...tube('M-20 -20C-16 -44 16 -44 31 -27Q22 -31 17 -29L20 -20Z', ice, 2.4, 0x14306b),
  line('M-21 -20Q0 -25 21 -20', IVORY, 4),
  fill(circle(32, -24, 4.2) + place(star(5, 4, 1.8), -1, -31), IVORY),
];
const TOP_HAT = [
  ...tube('M-12 -23L-14 -40L14 -40L12 -23Z', lilac, 2.4, ink),
  line('M-11 -27L11 -27', pink, 3.4),
  ...tube('M-22 -24Q0 -19 22 -24', lilac, 3),
  line(`${circle(11, -9, 8)}M19 -7Q25 6 20 15`, GOLD, 1.5),
];
const CARROT = [
  line('M17 -31L28 -39M17 -31L31 -32M17 -31L28 -25', COLORS.leaf, 3),
  ...tube('M-24 -26L14 -38Q21 -32 16 -25Z', 0xff9a2e, 2.2, 0x6b3208),
  line('M-3 -32L-2 -29M7 -35L8 -31', amber, 1.4),
  line(pair('M5 -16L17 -19'), lime, 2.2),
];

export interface Mole {
  readonly color: Color;
  readonly grinning: Drawing;
  readonly taunting: Drawing;
  readonly dazed: Drawing;
}

function drawMole(color: Color, hat: readonly Part[]): Mole {
  const draw = (face: readonly Part[], top: readonly Part[]): Drawing => ({
    width: 78,
    height: 86,
    parts: [
      ...tube(BODY, color, 3, mixColors(ink, color, 0.2)),
      fill(ellipse(0, 8, 17, 14), color, 0.2),
      fill(pair(ellipse(19, 2, 4.5, 3)), pink, 0.4),
      ...face,
      ...SNOUT,
      ...top,
      ...tube(HANDS, pink, 1.8, 0x5a2450),
      line(pair('M17 26L16 32M21 26L21 33M25 26L26 32'), IVORY, 1.6),
    ],
  });
  return {
    color,
    grinning: draw(GRINNING, hat),
    taunting: draw(TAUNTING, hat),
    dazed: draw(DAZED, BUMP),
  };
}

/** In the order in which they join in. */
export const MOLES: readonly Mole[] = [
  drawMole(amber, HELMET),
  drawMole(ice, NIGHTCAP),
  drawMole(lime, CARROT),
  drawMole(lilac, TOP_HAT),
];

export function costumeOf({ breed, level }: Popper): Mole {
  return MOLES[Math.floor(breed * Math.min(MOLES.length, level + 1))];
}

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
