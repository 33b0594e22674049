import { INK } from '../../../../art/coat';
import { GOLD } from '../../../../art/palette';
import { around, square } from '../../../../art/patterns';
import {
  arc,
  circle,
  ellipse,
  fill,
  hot,
  line,
  pair,
  place,
  star,
  symmetric,
  tube,
} from '../../../../art/shapes';
import { mixColors, WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';
import type { Kind } from '../rules/tuning';
import { VACUUM_COLORS } from './colors';

function shell(kind: Kind, outline: string, width: number): Part[] {
  const color = VACUUM_COLORS[kind];
  return tube(outline, color, width, mixColors(INK, color, 0.36));
}

const { tracker, cutter, skidder, ram, cyclone } = VACUUM_COLORS;
const STEEL = 0xb4b8d8;
const WHEELS = line(pair('M18 -5L18 5'), 0x6d7bb8, 4.5);
const SCREEN = fill(circle(0, 0, 12), INK);

/** Noses point down. Each kind has an outline of its own, and a dark screen for its face. */
export const BODIES: Record<Kind, Drawing> = {
  tracker: square(48, [
    WHEELS,
    ...shell('tracker', circle(0, 0, 16), 2),
    ...tube(arc(19, 19, 40, 140), tracker, 2.6),
    line(pair('M3 -17L5 -21'), tracker, 2),
    SCREEN,
  ]),
  cutter: square(48, [
    WHEELS,
    ...shell('cutter', symmetric('M0 -16Q16 -16 16 2 16 8 16 12 16 15 12 15 6 15 0 15'), 2),
    line('M-14 18L-10 21 -5 18 0 21 5 18 10 21 14 18', cutter, 1.8),
    SCREEN,
  ]),
  skidder: square(48, [
    fill(pair('M8 -13L16 -23 17 -9Z'), skidder),
    ...shell('skidder', symmetric('M0 -14Q10 -14 18 -11 18 9 0 21'), 2),
    fill(circle(0, 16, 1.8), hot(skidder)),
    fill(circle(0, 0, 11.5), INK),
  ]),
  ram: square(96, [
    line(around('M0 26L0 33', 28), mixColors(INK, ram, 0.7), 3),
    ...tube('M-9 -26L-9 -39M9 -26L9 -39M-18 -40L18 -40', ram, 2.6),
    ...shell('ram', circle(0, 0, 27), 3),
    ...tube(pair('M25 8Q44 18 27 43 31 27 16 22Z'), STEEL, 1.8, 0x4a4470),
    ...tube(place(circle(0, 0, 5), 0, 30), STEEL, 2),
    fill(around(circle(0, -23.5, 1.3), 10), hot(ram)),
    fill(circle(0, 0, 20.5), INK),
  ]),
  cyclone: square(96, [
    ...shell('cyclone', around('M-8 -26Q0 -44 23 -36 11 -33 13 -23Z', 7), 2),
    ...shell('cyclone', circle(0, 0, 27), 3),
    line(around(arc(23.5, 23.5, 0, 40), 5), hot(cyclone), 1.4),
    fill(circle(0, 0, 20.5), INK),
  ]),
};

const LED = 0xf2f6ff;
const GLARE = fill(pair('M1.6 -1.6L8.6 -5.6Q9.6 1.6 5 1.6 2 1.6 1.6 -1.6Z'), LED);
const face = (...parts: Part[]): Drawing => square(32, parts);

/** Faces stay upright while the bodies turn. */
export const FACES = {
  tracker: face(GLARE, line('M-3.5 6.5Q0 3.5 3.5 6.5', tracker, 1.8)),
  cutter: face(
    fill(pair('M1.6 -3L9 -4.2Q9 1 5.2 1 1.8 1 1.6 -3Z'), LED),
    line('M-4.5 5.5Q1 8 5.5 3.8', cutter, 1.8),
  ),
  skidder: face(
    fill(circle(-4.2, -2.5, 4.2) + circle(4.8, -2, 3), LED),
    fill(circle(-3.4, -2, 1.7) + circle(4.2, -1.6, 1.3), INK),
    fill('M-4.5 4L4.5 4Q0 11 -4.5 4Z', skidder),
  ),
  ram: face(GLARE, fill(pair('M0 3.4Q4 2 7 5 9 6 10.5 3 10 9.5 5 8.4 1 7.5 0 5.500Z'), ram)),
  cyclone: face(
    GLARE,
    line(pair('M8.4 -5L10.6 -6.400M8.8 -3L11 -3.4'), LED, 0.8),
    fill(symmetric('M0 5Q2.4 2.4 5.4 6 2.6 9.6 0 9'), cyclone),
    fill('M-6 -10L-8 -15.5 -3 -13 0 -16 3 -13 8 -15.5 6 -10Z', GOLD),
  ),
  howling: face(GLARE, fill(ellipse(0, 6.4, 4, 3.8), LED), fill(ellipse(0, 6.4, 2.6, 2.5), INK)),
  fooled: face(
    line(pair(circle(4.8, -2.5, 3)), LED, 1.5),
    fill(pair(circle(4.8, -2.5, 1)) + ellipse(0, 6, 1.8, 2.4), LED),
  ),
  dizzy: face(line(pair('M2.5 -5L7.5 0M7.5 -5L2.5 0') + 'M-5 6L-2.5 4 0 6 2.5 4 5 6', LED, 1.6)),
  asleep: face(line(pair('M2.4 -1.5Q5 1.5 8 -1.5') + 'M-1.5 5.500L1.5 5.5', LED, 1.6)),
  gloating: face(line(pair('M2.4 -1Q5 -6 8 -1'), LED, 1.7), fill('M-6 3L6 3Q0 13 -6 3Z', LED)),
};

/** The rest are white, to be tinted. */
export const BRUSH = square(20, [line(around('M0 0L-2 -8M0 0L0 -8.5M0 0L2 -8', 3), WHITE, 0.9)]);
export const STARS = square(48, [fill(around(place(star(5, 4.5, 2), 0, -19), 3), WHITE)]);
export const DASHES = square(64, [line(around(arc(29, 29, 0, 18), 10), WHITE, 2.4)]);
export const CHEVRON = square(32, [line('M-12 -5L0 5 12 -5', WHITE, 3.5)]);
export const SWIRL = square(128, [line(around('M0 -61Q30 -54 32 -22', 7), WHITE, 0.9)]);
export const BEAM = square(
  64,
  [30, 20, 10, 0].map((reach) =>
    fill(
      `M-3 -30L${-13 - reach / 3} ${reach - 6}Q0 ${reach + 8} ${13 + reach / 3} ${reach - 6}L3 -30Z`,
      WHITE,
      0.25,
    ),
  ),
);
