import { GOLD } from '../../../art/palette';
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
} from '../../../art/shapes';
import { type Color, mixColors, WHITE } from '../../../core/color';
import type { Drawing, Part } from '../../../core/drawing';
import { COLORS } from './colors';

const { ink, pink, amber, ice, lilac, lime } = COLORS;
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
