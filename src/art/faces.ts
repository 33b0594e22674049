import { WHITE } from '../core/color';
import type { Part } from '../core/drawing';
import { BLUSH, INK, RED, type Coat } from './coat';
import { RESTING_EYE, SQUEEZED_EYE, type OpenEyes } from './eyes';
import { GOLD } from './palette';
import { ellipse, fill, line, pair, place, symmetric, tube, turn } from './shapes';
import { PAW_PATH, SPARKLE_PATH } from './sprites';

export const MOODS = [
  'calm',
  'smug',
  'shocked',
  'crying',
  'thinking',
  'asleep',
  'joy',
  'grumpy',
] as const;

export type Mood = (typeof MOODS)[number];

export interface Face {
  /** Open eyes, or the path of a shut one. */
  readonly eyes: OpenEyes | string;
  /** Degrees by which each ear swivels outwards. */
  readonly ears: readonly [left: number, right: number];
  /** The mouth, brows and comic-strip marks. */
  readonly features: (coat: Coat) => Part[];
}

const WATER = 0x7fd4ff;
const CHEEKS = fill(pair(ellipse(50, 38, 12, 7)), BLUSH, 0.55);
const CAT_SMILE = pair('M0 34Q1 47 11 47 18 47 21 40');
const LETTER_Z = 'M-7 -8L7 -8 -7 8 7 8';

export const NOSE = fill(symmetric('M0 24Q10 24 7 29 3 35 0 35'), 0xffb3cf);

export const FACES: Record<Mood, Face> = {
  calm: {
    eyes: { radius: 21, pupilRadius: 15 },
    ears: [0, 0],
    features: ({ neon }) => [
      CHEEKS,
      fill(symmetric('M0 41Q4 47 9 47 9 60 0 60'), BLUSH),
      ...tube(CAT_SMILE, neon),
    ],
  },
  smug: {
    eyes: {
      radius: 21,
      pupilRadius: 11,
      rest: [3, 4],
      lids: [
        [0.52, -3],
        [0.42, -7],
      ],
    },
    ears: [12, -4],
    features: ({ neon }) => [
      ...tube('M-19 44Q-6 51 0 40 16 51 39 33 33 64 4 59 -8 57 -10 47', neon, 4.5, WHITE),
      line('M8 47L8 57M21 45L22 54', INK, 2),
      ...tube('M18 -22Q34 -38 51 -24', neon),
      fill(place(SPARKLE_PATH, 48, 50, 0.9), GOLD),
    ],
  },
  shocked: {
    eyes: { radius: 26, pupilRadius: 7, rest: [0, -1] },
    ears: [-8, -8],
    features: ({ neon }) => [
      ...tube(ellipse(0, 63, 20, 25), neon, 5, INK),
      fill(ellipse(0, 76, 12, 8), BLUSH),
      fill(pair('M5 42L9 53 13 46'), WHITE),
      ...tube('M82 -44Q96 -20 84 -18 72 -20 82 -44', WATER, 4, WATER),
      ...tube('M-78 -30L-92 -38M-80 -16L-95 -17', GOLD, 4),
    ],
  },
  crying: {
    eyes: {
      radius: 23,
      pupilRadius: 18,
      lids: [
        [0.16, 24],
        [0.16, 24],
      ],
    },
    ears: [26, 26],
    features: ({ neon }) => [
      fill(
        pair(
          'M16 25Q33 30 52 23 48 40 53 56 58 72 54 88 44 100 35 88 38 72 34 56 31 42 31 34 18 33 16 25',
        ),
        WATER,
        0.9,
      ),
      line(pair('M42 32Q41 44 44 56M45 68L45 80'), WHITE, 3),
      ...tube(symmetric('M0 42Q20 40 23 62 23 71 13 67 6 63 0 66'), neon, 5, INK),
      fill(ellipse(0, 59, 10, 4), BLUSH),
      fill(pair('M62 22Q80 0 88 8 92 20 62 22'), WATER),
    ],
  },
  thinking: {
    eyes: {
      radius: 21,
      pupilRadius: 10,
      rest: [4, -4],
      lids: [
        [0.38, -8],
        [0.04, 0],
      ],
    },
    ears: [22, -6],
    features: ({ neon, fur }) => [
      fill('M5 47Q8 63 17 59 24 55 18 43', BLUSH),
      ...tube('M0 34L0 46M-15 49Q4 47 23 41', neon),
      ...tube(ellipse(-30, 74, 21, 19), neon, 5, fur),
      fill(place(turn(PAW_PATH, 20), -30, 74, 0.95), BLUSH),
      ...tube('M76 -76Q78 -88 88 -85 100 -78 89 -69 85 -66 85 -60M85 -49L85 -48', GOLD, 6),
    ],
  },
  asleep: {
    eyes: RESTING_EYE,
    ears: [16, 4],
    features: ({ neon }) => [
      CHEEKS,
      ...tube(ellipse(0, 53, 6, 7), neon, 3, INK),
      ...tube(CAT_SMILE, neon),
      fill('M5 32Q20 32 28 26 48 18 53 38 54 60 32 56 20 52 5 32', WATER, 0.7),
      line('M38 30Q45 31 46 38', WHITE, 3),
      ...tube(place(LETTER_Z, 88, -28, 0.8) + place(LETTER_Z, 85, -84, 1.3), GOLD, 4.5),
    ],
  },
  joy: {
    eyes: SQUEEZED_EYE,
    ears: [-6, -6],
    features: ({ neon }) => [
      CHEEKS,
      ...tube(symmetric('M0 35Q14 43 34 30 38 88 0 88'), neon, 5, INK),
      fill(symmetric('M0 66Q14 57 23 70 16 85 0 85'), BLUSH),
      fill(pair('M16 40L23 53 28 36'), WHITE),
      fill(pair(place(SPARKLE_PATH, 85, -48, 0.9) + place(SPARKLE_PATH, 80, 80, 0.7)), GOLD),
    ],
  },
  grumpy: {
    eyes: {
      radius: 21,
      pupilRadius: 10,
      rest: [0, 4],
      lids: [
        [0.46, -17],
        [0.46, -17],
      ],
    },
    ears: [24, 24],
    features: ({ neon }) => [
      ...tube(pair('M0 34L0 43Q18 42 25 62'), neon, 6),
      line('M-7 59Q0 55 7 59', neon, 3),
      ...tube(
        place(
          [20, 110, 200, 290].map((angle) => turn('M4 -13Q4 -4 13 -4', angle)).join(''),
          -48,
          -34,
        ),
        RED,
        6,
      ),
    ],
  },
};
