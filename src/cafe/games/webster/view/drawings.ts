import { around, box, square } from '../../../../art/patterns';
import {
  arc,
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
import { HEART_PATH, PAW_PATH } from '../../../../art/sprites';
import { type Color, WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';

export const INK: Color = 0x0b0722;
/** Webster's own colour. */
export const AMBER: Color = 0xffa63d;
const PLUM: Color = 0x3a1550;
/** Flies, and the silk that they make. */
export const MINT: Color = 0x7dffb0;
export const PEARL: Color = 0xdcecff;
/** Walls and other dangers. */
export const ROSE: Color = 0xff4f7e;
const WINE: Color = 0x3d0c2c;
export const LEAF: Color = 0x2fd6a0;
const MOSS: Color = 0x0a3038;

const WHITES = fill(pair(ellipse(5.2, 0, 4.9, 5.6)), WHITE);
const SMILE = line('M-3.5 8Q0 11 3.5 8', WHITE, 1.3);

/** Both eyes look the way that he is going. */
const KEEN: Part[] = [
  WHITES,
  fill(circle(-3.8, 0, 2.9) + circle(6.6, 0, 2.9), INK),
  fill(circle(-2.9, -1.2, 1) + circle(7.5, -1.2, 1), WHITE),
  SMILE,
];
const GLEEFUL: Part[] = [
  line(pair('M2 1Q5.5 -5 9 1'), WHITE, 2),
  fill('M-5 5L5 5Q4 12 0 12 -4 12 -5 5Z', WHITE),
  fill(ellipse(0, 10, 2.6, 1.8), ROSE),
];
const DIZZY: Part[] = [
  WHITES,
  line(pair('M3 -2.4L7.6 2.4M7.6 -2.4L3 2.4'), INK, 1.5),
  line('M-4 9L-2 7.5 0 9.5 2 7.5 4 9', WHITE, 1.2),
];

/** `legs` are those of his right side. The web leaves from the top. */
function spider(legs: string, face: Part[]): Drawing {
  return {
    width: 68,
    height: 68,
    parts: [
      line(pair(legs), INK, 5),
      ...tube(pair(legs), AMBER, 2.4),
      ...tube(ellipse(0, -12, 11, 11), AMBER, 2.2, PLUM),
      fill(place(HEART_PATH, 0, -15.5, 0.3), ROSE),
      ...tube(ellipse(0, 2, 14, 12), AMBER, 2.2, PLUM),
      fill(pair(ellipse(9, 7, 2.2, 1.4)), ROSE),
      ...face,
    ],
  };
}

const STANDING = 'M11 -4Q29 -20 30 17M12 0Q25 -9 24 19M12 5Q20 1 18 20M8 10Q13 12 11 21';
const GRIPPING = 'M11 -4Q25 -20 2 -30M12 0Q27 -9 26 6M12 5Q24 4 21 17M8 10Q16 13 12 23';
const SPREAD = 'M11 -4Q21 -8 24 -24M12 0Q24 1 31 -10M12 5Q24 4 30 12M8 10Q18 12 20 24';

export const POSES = {
  perched: spider(STANDING, KEEN),
  hanging: spider(GRIPPING, KEEN),
  flying: spider(SPREAD, KEEN),
  leaping: spider(SPREAD, GLEEFUL),
  dazed: spider(SPREAD, DIZZY),
} as const;

export const FLY: Drawing = {
  width: 28,
  height: 24,
  parts: [
    fill(pair('M1 -1Q4 -13 11 -9 15 -3 1 0Z'), PEARL, 0.75),
    ...tube(ellipse(0, 3, 5.5, 6.5), MINT, 1.8, 0x0d5a3c),
    fill(pair(circle(2.7, 0, 2.5)), WHITE),
    fill(pair(circle(2.3, 0.3, 1.2)), INK),
  ],
};

const LILAC = 0xb79bff;
const TOMATO = 0xff7a4d;
const LAMPLIGHT = 0xffe2a0;

export const MOONFLOWER = square(40, [
  ...tube(around('M-2 -4Q-10 -14 0 -17 10 -14 2 -4', 5), LILAC, 1.6, 0x2c1a66),
  fill(circle(0, 0, 4), LAMPLIGHT),
]);
export const VINE_TOMATO = square(40, [
  ...tube(ellipse(0, 1, 13, 11.5), TOMATO, 1.8, 0x5a1a18),
  line(arc(8, 7, 20, 70), WHITE, 1.4),
  fill(place(star(5, 9, 3), 0, -9), LEAF),
]);
export const BULB = square(40, [
  ...tube(symmetric('M0 -11Q4 -11 4 -9 4 -6 8 -3 13 4 8 11 5 14 0 14'), LAMPLIGHT, 1.6, 0x4a3020),
  line('M-4 5L-2 1 0 5 2 1 4 5', WHITE, 1.3),
  ...tube('M-4 -17L4 -17 4 -10 -4 -10Z', LILAC, 1.4, INK),
]);

/** White, to be tinted. */
export const SIGHTS = square(64, [
  line(around(`${arc(24, 24, 14, 76)}M0 -21L0 -30`, 4), WHITE, 2.6),
]);

/** One course of a wall, which is stacked as high as is needed. */
function course(outline: string, detail: string): Drawing {
  return {
    width: 48,
    height: 64,
    parts: [...tube(outline, ROSE, 2, WINE), line(detail, 0xff9db0, 1.2)],
  };
}

function twice(path: string): string {
  return place(path, 0, -15) + place(path, 0, 15);
}

export const BRICKS = course(
  twice(box(-20, -15, 20, 0) + box(-20, 0, 0, 15) + box(0, 0, 20, 15)),
  twice('M-14 -10L-6 -10M6 5L11 5'),
);
export const POTS = course(
  twice(`M-18 -6L18 -6 15 15 -15 15Z${box(-21, -15, 21, -6)}`),
  twice('M-11 6L-5.5 1 0 6 5.5 1 11 6'),
);
export const BOOKS = course(
  box(-21, -30, 18, -17) + box(-18, -17, 21, 1) + box(-20, 1, 19, 13) + box(-19, 13, 21, 30),
  'M-14 -27L-14 -20M-8 -23L9 -23M-13 -11L20 -11M-13 -5L20 -5M12 4L12 10M-12 17L-12 26M-5 21L12 21',
);

export const PERCH_LEAF: Drawing = {
  width: 104,
  height: 36,
  parts: [
    ...tube('M-42 -6Q0 -14 48 -8 10 26 -42 -6Z', LEAF, 2, MOSS),
    line('M-42 -6Q0 4 40 -6M-16 -2L-6 -8M2 -1L13 -8M-10 -1L-1 6M10 -1L18 2', LEAF, 1),
  ],
};

/** One span of the safety net. */
export const NET: Drawing = {
  width: 124,
  height: 44,
  parts: [
    line('M-60 -18Q0 0 60 -18', PEARL, 2),
    line(pair('M60 -18Q35 6 0 6M60 -18Q45 19 0 19M0 -9L0 19M18 -10L22 16M36 -12L42 6'), PEARL, 0.8),
  ],
};

/** White, to take the cat's colour. */
export const FORELEG: Drawing = {
  width: 84,
  height: 96,
  parts: [
    ...tube(
      'M-25 48L-25 26C-44 10 -40 -20 -26 -22C-24 -40 -4 -40 0 -31C4 -40 24 -40 26 -22C40 -20 44 10 25 26L25 48',
      WHITE,
      3,
      0x262626,
    ),
    fill(place(PAW_PATH, 0, -5, 1.6), WHITE, 0.85),
    fill(pair('M10 -36L15 -47 18 -34ZM29 -22L39 -31 35 -16Z'), WHITE),
  ],
};
