// Most boxes are square, upright or twice as wide as high, so that they share the atlas's shelves.
import { CAT_COLORS } from '../../../../art/palette';
import {
  circle,
  ellipse,
  fill,
  line,
  mirror,
  place,
  symmetric,
  tube,
} from '../../../../art/shapes';
import { PAW_PATH } from '../../../../art/sprites';
import { WHITE } from '../../../../core/color';
import type { Drawing } from '../../../../core/drawing';
import { COLORS } from './bird-drawings';

const FUR = 0x161d45;
const OLIVE = 0x4f8a1c;
const DROP_PATH = symmetric('M0 -14C1 -7 9 -2 9 5 9 10 5 13 0 13');
const FISH_PATH = 'M-7 0Q-1 -7 4 -1L8 -4L8 4L4 1Q-1 7 -7 0Z';

export const DROPPING: Drawing = {
  width: 24,
  height: 32,
  parts: [
    line(DROP_PATH, COLORS.ink, 4),
    fill(DROP_PATH, COLORS.dropping),
    fill('M-5 5Q-2 0 2 3Q7 3 5 8Q0 13 -5 5Z', OLIVE),
  ],
};

export const SPLAT: Drawing = {
  width: 48,
  height: 24,
  parts: [
    fill(
      'M-12 0Q-26 -5 -17 -5Q-9 -2 -5 -5Q0 -7 5 -3Q16 -10 15 -6Q8 0 20 2Q24 5 9 4Q4 4 5 9Q2 11 -2 5Q-18 8 -12 0Z',
      COLORS.dropping,
    ),
    fill(ellipse(-21, 6, 2.4, 1.4) + ellipse(20, -6, 2.4, 1.4) + circle(17, 8, 1.4), WHITE),
    line('M-8 0Q-4 -3 -1 0Q2 3 6 0', OLIVE, 2),
  ],
};

export const LANDING_SPOT: Drawing = {
  width: 48,
  height: 24,
  parts: [fill(ellipse(0, 0, 22, 6), WHITE, 0.35), line(ellipse(0, 0, 22, 6), WHITE, 1.6)],
};

/** What the cat wears after a hit. */
export const MESS: Drawing = {
  width: 56,
  height: 56,
  parts: [
    fill(
      'M-22 -4Q-24 -13 -10 -13Q-4 -22 4 -14Q22 -15 22 -4Q23 10 19 10Q15 10 15 1Q11 -2 9 4Q10 19 5 19Q0 19 1 3Q-4 -2 -9 2Q-9 11 -14 10Q-17 9 -16 1Q-21 1 -22 -4Z',
      COLORS.dropping,
    ),
    fill(ellipse(0, -8, 8, 3.5), COLORS.stain),
  ],
};

/** Seen from behind and aside, so that both the lid and the keys show. */
export const LAPTOP: Drawing = {
  width: 80,
  height: 80,
  parts: [
    ...tube('M-33 19L6 22L38 8L2 6Z', COLORS.laptop, 2.4, 0x241a52),
    line('M10 17L13 17M16 14.5L19 14.5M22 12L25 12M8 13L11 13M14 10.5L17 10.5', WHITE, 1.6),
    ...tube('M-38 -13L-1 -11L6 22L-33 19Z', COLORS.laptop, 2.8, 0x1a1240),
    fill(place(FISH_PATH, -17, 4, 1.1), 0xff5c9d),
  ],
};

export const BODY: Drawing = {
  width: 76,
  height: 76,
  parts: [
    ...tube('M20 12Q36 10 32 -4Q30 -11 35 -15', CAT_COLORS.mochi, 4),
    ...tube('M-22 16Q-25 -20 0 -20Q25 -20 23 16Z', CAT_COLORS.mochi, 2.4, FUR),
  ],
};

export const TYPING_PAW: Drawing = {
  width: 22,
  height: 22,
  parts: [
    ...tube(circle(0, 0, 8.5), CAT_COLORS.mochi, 2.2, FUR),
    fill(place(PAW_PATH, 0, 0, 0.4), 0xff9ec4),
  ],
};

export const PAGE: Drawing = {
  width: 20,
  height: 26,
  parts: [
    ...tube('M-8 -11L3 -11L8 -6L8 11L-8 11Z', COLORS.laptop, 1.8, 0x3a2f7a),
    line('M-4 -4L3 -4M-4 1L4 1M-4 6L1 6', WHITE, 1.3),
  ],
};

export const FEATHER: Drawing = {
  width: 20,
  height: 20,
  parts: [fill('M-7 7Q-7 -7 9 -9Q7 7 -7 7Z', WHITE), line('M-9 9L0 0', WHITE, 1.2)],
};

const SHORELINE = 'M-200 0Q-150 -10 -100 -2Q-50 7 0 -1Q50 -9 100 -1Q150 8 200 0';

export const SHORE: Drawing = {
  width: 400,
  height: 33,
  parts: [fill(`${SHORELINE}L200 16L-200 16Z`, COLORS.sand), line(SHORELINE, COLORS.surf, 1.6)],
};

// Palms are put together from small sprites, as whole ones would overfill the atlas.
function outlined(d: string, color: number, width: number, height: number): Drawing {
  return { width, height, parts: [fill(d, COLORS.shade), line(d, color, 1.4)] };
}

const FROND_PATH = 'M0 0Q44 -34 96 14L80 6L79 16L66 0L62 12L51 -4L45 9L36 -6L29 6L22 -5L14 4Z';
export const FROND_REACH = 48;
const FROND = place(FROND_PATH, -FROND_REACH, 0);
export const FRONDS = [
  { side: 1, drawing: outlined(FROND, COLORS.frond, 100, 50) },
  { side: -1, drawing: outlined(mirror(FROND), COLORS.frond, 100, 50) },
];
export const SEGMENT = outlined('M-10 -16Q0 -11 10 -16L7 15Q0 18 -7 15Z', COLORS.trunk, 36, 36);
export const COCONUTS = outlined(circle(-8, 3, 7) + circle(8, 5, 7), COLORS.trunk, 36, 36);
