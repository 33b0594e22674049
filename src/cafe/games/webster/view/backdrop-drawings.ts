import { around, square } from '../../../../art/patterns';
import {
  arc,
  circle,
  ellipse,
  fill,
  line,
  pair,
  place,
  symmetric,
  turn,
} from '../../../../art/shapes';
import { WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';
import { INK } from './drawings';

/** Scenery is grey, and takes its colour from the place. */
const SHADE = 0x24242c;
const BLADE = symmetric('M0 0Q9 -45 0 -100');
const BROAD_LEAF = `${symmetric('M0 -22C34 -20 30 -70 0 -100')}M0 0L0 -86${pair('M0 -34L15 -46M0 -50L13 -63')}`;

function solid(path: string, width = 1.5): Part[] {
  return [fill(path, SHADE), line(path, WHITE, width)];
}

/** Leaves that spread from one root. */
function clump(leaf: string, x: number, y: number, scale: number, slants: number[]): Part[] {
  return slants.flatMap((slant) => solid(place(turn(leaf, slant), x, y, scale)));
}

function bloom(petal: string, count: number, x: number, y: number): Part[] {
  return solid(place(around(petal, count), x, y));
}

function far(...parts: Part[][]): Drawing {
  return { width: 320, height: 560, parts: parts.flat() };
}

function strip(...parts: Part[][]): Drawing {
  return { width: 230, height: 110, parts: parts.flat() };
}

const TOADSTOOL = 'M-9 0L-7 -42 7 -42 9 0ZM-40 -42C-36 -88 36 -88 40 -42Z';
const SPOTS = circle(-17, -55, 5) + circle(4, -65, 6) + circle(22, -52, 4);
const POT = 'M-30 0L-38 -56 38 -56 30 0ZM-43 -56L-43 -72 43 -72 43 -56Z';
const CACTUS = `${symmetric('M0 -200Q17 -200 17 -175 17 -150 17 -120 30 -118 30 -140 30 -160 40 -160 50 -160 50 -138 50 -98 17 -96 17 -80 17 -70 8 -70 0 -70')}M0 -185L0 -80`;
const REEL =
  'M-17 -8L-17 -44 17 -44 17 -8ZM-24 0L-24 -8 24 -8 24 0ZM-24 -44L-24 -52 24 -52 24 -44ZM-17 -17L17 -21M-17 -26L17 -30M-17 -35L17 -39';
const YARN = `${circle(0, 0, 32)}M-30 -10Q0 -14 18 26M-22 -23Q12 -22 28 15M-8 -31Q22 -26 32 0M-31 5L-8 -6M-26 18L2 2M-14 28L10 12`;

export const FLOWER_BED = far(
  [line('M-90 280Q-70 140 -92 10M70 280Q48 80 78 -70M-8 280Q0 190 -14 120', WHITE, 2.5)],
  clump(BROAD_LEAF, -82, 170, 0.7, [-50, 45]),
  clump(BROAD_LEAF, 61, 110, 0.8, [-40, 55]),
  bloom(symmetric('M0 -12Q16 -44 0 -52'), 11, -92, 10),
  solid(circle(-92, 10, 14)),
  bloom('M0 0L0 -40M-7 -49L0 -40 7 -49M0 -40L0 -52', 15, 78, -70),
  solid(place(symmetric('M0 8Q28 6 21 -42 12 -34 9 -26 6 -38 0 -46'), -14, 120)),
  clump(BLADE, 105, 285, 1.5, [-16, 14, 0]),
);

export const GLASSHOUSE = far(
  [
    fill(pair('M12 -130L146 -130 146 40 12 40Z'), WHITE, 0.07),
    line(
      pair('M153 280L153 -130M0 280L0 -280M0 -130L160 -130M0 50L160 50M0 -130L106 -232'),
      WHITE,
      3,
    ),
    line(place(arc(153, 140, 180, 360) + arc(60, 56, 180, 360), 0, -130), WHITE, 3),
    line('M-120 -30L-70 -100M-110 -10L-80 -52M50 10L110 -70', WHITE, 1),
  ],
  solid(place(CACTUS, -78, 280, 1.1)),
  clump(BROAD_LEAF, 70, 210, 1, [-42, 40, 0]),
  solid(place(POT, -78, 280) + place(POT, 70, 280)),
);

export const RAFTERS = far(
  solid(pair('M160 -190L20 -280 48 -280 160 -208Z')),
  solid(pair('M160 -280L148 -280 148 280 160 280Z')),
  [
    fill(circle(0, -70, 54), WHITE, 0.22),
    line(`${circle(0, -70, 54) + circle(0, -70, 63)}M-54 -70L54 -70M0 -124L0 -16`, WHITE, 2.5),
    line(
      'M148 -120Q122 -150 96 -228M148 -150Q130 -165 120 -214M148 -196L112 -172M148 -196L132 -142',
      WHITE,
      1,
    ),
  ],
  solid(
    'M-135 280L-135 170Q-135 135 -100 135L-20 135Q15 135 15 170L15 280ZM-135 180L15 180M-70 170L-50 170 -50 196 -70 196Z',
  ),
  solid('M-115 135L-115 80 -45 80 -45 135ZM-88 80L-88 100 -72 100 -72 80'),
  solid(
    `M45 280L45 130 38 125 38 60Q80 10 122 60L122 125 115 130 115 280Z${circle(80, 85, 28)}M80 66L80 85 93 92M80 135L80 200${circle(80, 210, 10)}`,
  ),
);

export const GRASS = strip(
  clump(BLADE, -72, 58, 0.85, [-24, 26, -8, 10]),
  clump(BLADE, 74, 58, 0.7, [-30, 28, -10, 8]),
  solid(place(TOADSTOOL + SPOTS, 4, 56, 0.8)),
);
export const SEEDLINGS = strip(
  clump(BROAD_LEAF, -52, 58, 0.75, [-48, 48, 0]),
  clump(BROAD_LEAF, 62, 20, 0.42, [-40, 35]),
  solid(place(POT, 62, 56, 0.55)),
);
export const CLUTTER = strip(
  solid(place(YARN, -68, 26)),
  solid(place(REEL, 10, 56)),
  solid(`${ellipse(76, 36, 22, 22) + circle(70, 34, 2.5) + circle(82, 34, 2.5)}`),
);

/** Hangs from the ceiling. */
export const CREEPER = strip(
  [-96, -58, -20, 20, 58, 96].flatMap((x, index) =>
    clump(BROAD_LEAF, x, -62, 0.5 + (index % 3) * 0.1, [180 + (index % 2 ? 10 : -8)]),
  ),
);
export const BUNTING = strip(
  [line('M-115 -42Q0 -8 115 -42', WHITE, 1.5)],
  solid(pair('M5 -25L37 -27 23 4ZM48 -28L79 -33 68 -1Z')),
);

export const MOON = square(72, [
  fill(circle(0, 0, 34), 0x4d55a6),
  line(circle(0, 0, 34), 0x9aa6f0, 1.2),
  fill(circle(-12, -9, 8) + circle(13, 9, 6) + circle(-4, 18, 4) + circle(12, -16, 3), INK, 0.16),
]);
