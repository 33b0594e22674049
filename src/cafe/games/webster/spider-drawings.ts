import { circle, ellipse, fill, line, pair, place, tube } from '../../../art/shapes';
import { HEART_PATH } from '../../../art/sprites';
import { WHITE } from '../../../core/color';
import type { Drawing, Part } from '../../../core/drawing';
import { AMBER, INK, MINT, PEARL, PLUM, ROSE } from './colors';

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
