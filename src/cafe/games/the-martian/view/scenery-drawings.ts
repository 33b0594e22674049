import { arc, circle, ellipse, fill, line, pair, place, symmetric } from '../../../../art/shapes';
import { PAW_PATH } from '../../../../art/sprites';
import { type Color, mixColors, WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';

// Scenery is drawn in greys, and takes its colour from the region.
const SHADOW: Color = 0x303048;
const SHADE: Color = 0x50506a;
const EDGE: Color = 0xc4c4d0;

function landmark(outline: string, shade: string, details: string, lights = ''): Drawing {
  const parts: Part[] = [
    fill(outline, SHADOW),
    fill(shade, SHADE),
    line(outline + details, EDGE, 1),
    fill(lights, WHITE),
  ];
  return { width: 150, height: 150, parts };
}

const MESAS = landmark(
  'M-73 75L-56 34 -52 -22 -44 -30 -10 -30 -4 -20 0 26 16 38 24 30 27 -52 34 -60 42 -54 47 32 73 75',
  'M-44 -30L-10 -30 -4 -20 0 26 16 38 4 75 -16 30 -22 -18ZM34 -60L42 -54 47 32 73 75 50 75 37 30Z',
  'M-52 -12L-14 -10M-53 6L-28 8M27 -30L37 -28M26 0L38 2',
);

const BASE = landmark(
  'M-72 75L-66 40 -66 26C-66 -2 -44 -14 -42 -14L-42 -34 -26 -20Q-18 -22 -10 -20L6 -34 6 -14' +
    'C20 -4 28 10 28 26L40 26 42 -20Q42 -44 51 -62 60 -44 60 -20L68 40 72 75',
  'M-66 26L28 26 28 40 -66 40ZM51 -62Q60 -44 60 -20L68 40 53 40Z',
  'M-66 26L40 26M-66 40L68 40M-63 8Q-18 -6 25 8M-42 -14Q-52 4 -50 26M6 -14Q14 4 12 26M42 -36L59 -36',
  place(PAW_PATH, -18, 12, 0.6) +
    circle(51, -22, 3.5) +
    [-56, -40, -24, -8, 8].map((x) => ellipse(x + 4, 33, 4, 1.8)).join(''),
);

const DISH = landmark(
  'M-72 75L-50 46 -16 38 -6 -2Q-44 -12 -38 -56L30 -8Q20 0 8 0L18 38 52 46 72 75',
  'M-38 -56L30 -8Q-22 -14 -38 -56ZM8 0L18 38 52 46 72 75 30 75Z',
  'M-24 -46L12 -56 16 -18M-4 -32L12 -56M-10 14L18 38M11 14L-16 38',
  circle(12, -56, 3),
);

const ARCH = landmark(
  'M-73 75L-58 30Q-62 -44 -6 -46 56 -50 58 24L73 75 28 75Q42 -16 0 -20 -40 -18 -28 75',
  'M-6 -46Q56 -50 58 24L73 75 50 75Q54 -38 -6 -46Z',
  'M-56 0L-34 4M-58 30L-38 32M36 10L57 6M-40 -32L-26 -20',
);

const VOLCANO = landmark(
  'M-74 75Q-30 30 -18 -24L-8 -19 2 -23 16 -20Q30 34 74 75',
  'M2 -23L16 -20Q30 34 74 75L30 75Q8 30 2 -23Z',
  'M-4 -30Q-14 -42 -2 -50 10 -58 2 -70M8 -30Q4 -38 14 -44',
  'M-18 -24L-8 -19 2 -23 16 -20 12 -12 6 -14 8 14 0 -12 -8 -10 -16 22 -14 -14Z',
);

const ICE_SPIKES = landmark(
  'M-72 75L-58 4 -38 34 -26 -36 -10 8 8 -68 26 14 42 -16 50 36 60 22 73 75',
  'M8 -68L26 14 20 75 4 20ZM-26 -36L-10 8 -20 70ZM42 -16L50 36 40 70Z',
  'M8 -68L4 20M-26 -36L-21 44M42 -16L40 40',
);

/** For each region, the two that take turns along its skyline. */
export const LANDMARKS: readonly (readonly Drawing[])[] = [
  [BASE, MESAS],
  [DISH, MESAS],
  [ARCH, MESAS],
  [VOLCANO, ARCH],
  [ICE_SPIKES, BASE],
];

const PEAKS = 'M-121 26L-92 6 -78 12 -52 -22 -36 -26 -20 -6 -6 -10 18 16 44 -6 70 -8 92 18 121 26';

/** How much of its tint a range keeps, which the land at its foot must match. */
export const RANGE_GREY = 0.5;

export const RANGE: Drawing = {
  width: 240,
  height: 70,
  parts: [
    fill(`${PEAKS}L121 36 -121 36Z`, mixColors(0, WHITE, RANGE_GREY)),
    fill('M-36 -26L-20 -6 -6 -10 18 16 -14 26 -30 2ZM70 -8L92 18 76 24 62 6Z', 0x9c9c9c),
    line(PEAKS, 0xe0e0e0, 0.8),
  ],
};

const MOON_OUTLINE = 'M-26 -6C-24 -28 8 -30 22 -16 34 -2 26 22 4 25 -14 28 -28 14 -26 -6Z';

export const MOON: Drawing = {
  width: 64,
  height: 64,
  parts: [
    fill(MOON_OUTLINE, SHADE),
    fill('M22 -16C34 -2 26 22 4 25 -10 27 -20 20 -24 10 0 24 26 8 22 -16Z', SHADOW),
    line(MOON_OUTLINE, WHITE, 1.3),
    line(ellipse(-9, -8, 8, 7) + circle(11, 3, 3.5) + place(arc(4, 3, 150, 390), -6, 11), EDGE, 1),
  ],
};

/** What lies buried: a fish's bones, a shell and a paw print. */
export const FOSSILS: readonly Drawing[] = [
  'M-8 0L12 0 18 -5 18 5 12 0M-8 -7Q-18 -5 -19 0 -18 5 -8 7ZM-1 -7L-4 0 -1 7M4 -5L1 0 4 5M8 -3L6 0 8 3',
  'M0 0Q4 -4 -1 -5 -8 -4 -6 3 -2 10 6 5 13 -3 5 -10 -6 -16 -12 -4 -15 6 -8 12L-3 7',
  place(PAW_PATH, 0, 0, 0.7),
].map((d) => ({ width: 44, height: 32, parts: [line(d, WHITE, 1.3)] }));

export const WARNING: Drawing = {
  width: 30,
  height: 30,
  parts: [
    fill(symmetric('M0 -12L13 11 0 11'), 0x181020),
    line(symmetric('M0 -12L13 11 0 11') + 'M0 -3L0 3M0 7L0 7.2', WHITE, 2),
  ],
};

export const FLAG: Drawing = {
  width: 60,
  height: 70,
  parts: [
    fill('M0 -32Q14 -36 28 -30L28 -12Q14 -18 0 -14Z', SHADE),
    line(`M0 34L0 -32Q14 -36 28 -30L28 -12Q14 -18 0 -14${pair('M0 24L6 34')}`, WHITE, 1.4),
    fill(place(PAW_PATH, 14, -24, 0.4), WHITE),
  ],
};
