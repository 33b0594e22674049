import { around } from '../../../../art/patterns';
import { arc, circle, ellipse, fill, line, pair, place, symmetric } from '../../../../art/shapes';
import { WHITE } from '../../../../core/color';
import type { Drawing } from '../../../../core/drawing';
import { puffy } from './drawings';

const SHADE = 0x38383c;
const SHINE = 0x8c8488;

/** Grey and white, to take the colour of a level. Later shapes cover earlier ones. */
function sketch(
  width: number,
  height: number,
  shapes: string[],
  details = '',
  shade = SHADE,
): Drawing {
  const solids = shapes.flatMap((d) => [fill(d, shade), line(d, WHITE, 1.3)]);
  return { width, height, parts: [...solids, line(details, WHITE, 1.1)] };
}

const CUMULUS = 'M-46 18C-66 18 -62 -8 -42 -4C-44 -24 -20 -26 -16 -16C-8 -38 26 -32 24 -10';
const PINE = symmetric('M0 -38L11 -16 5 -17 17 4 9 3 22 26 3 24 3 38 0 38');
const FROND = `M0 0L0 -17${pair('M0 -7L5 -12M0 -12L3 -15')}`;

export const CLOUD = sketch(
  124,
  64,
  [`${CUMULUS}C34 -20 48 -10 44 0C62 -2 64 18 46 18Z`],
  'M-16 -16Q-12 -10 -14 -4M24 -10Q20 -6 20 -1M-30 11L-6 11M2 11L10 11',
);

export const BOUGH = sketch(
  124,
  104,
  [
    place(puffy(9, 30, 20, 9), 0, -20),
    place(puffy(8, 24, 17, 8), -27, 12),
    place(puffy(9, 27, 19, 9), 22, 18),
  ],
  'M-8 -24Q-4 -18 1 -23M8 -16Q12 -10 17 -15M-36 10Q-32 16 -27 11M20 20Q24 26 29 21',
);

export const FOREST = sketch(
  184,
  130,
  [-66, -20, 28, 68, -44, 4, 48].map((x, index) =>
    place(PINE, x, index < 4 ? (index % 2) * 12 - 24 : 16, index < 4 ? 1 : 1.2),
  ),
);

export const PEAKS = sketch(
  200,
  130,
  ['M-20 64L46 -30 98 64Z', 'M-98 64L-52 -8 -42 0 -14 -60 56 64Z'],
  'M-30 -26L-20 -18 -13 -30 -4 -18 4 -28M33 -11L42 -4 47 -12 57 -9M-13 -30L-6 8 -18 30 -10 62',
);

export const KITE = sketch(
  48,
  110,
  ['M0 -52L20 -30 0 4 -20 -30Z', 'M-10 16L0 22 0 14 -10 24Z', 'M0 36L10 42 10 34 0 44Z'],
  'M0 -52L0 4Q-10 20 0 30 10 42 -2 52M-20 -30L20 -30',
);

export const BALLOON = sketch(
  64,
  92,
  [symmetric('M0 -44C38 -44 34 -2 8 20 8 20 4 20 0 20'), 'M-7 32L7 32 5 42 -5 42Z'],
  pair('M0 -44C22 -40 18 -2 5 20M0 -44C7 -36 6 -2 2 20M8 20L6 32'),
);

export const SUN = sketch(
  160,
  160,
  [puffy(16, 62, 62, 15), circle(0, 0, 54)],
  `${pair('M12 -6Q21 4 30 -6')}M-9 16Q0 25 9 16`,
  SHINE,
);

export const BOW: Drawing = {
  width: 200,
  height: 104,
  parts: [0xff5a7a, 0xffb04a, 0x6dff9a, 0x54b8ff, 0xb48cff].map((color, band) =>
    line(place(arc(95 - band * 6, 95 - band * 6, 180, 360), 0, 48), color, 4),
  ),
};

export const STORM = sketch(
  180,
  150,
  [
    pair('M40 10L28 42 38 40 30 72 56 30 45 32 56 10Z'),
    place(puffy(11, 70, 36, 18), 0, -20),
    pair('M10 -24L34 -34Q32 -14 10 -24Z'),
  ],
  'M-14 2Q0 -12 14 2',
);

export const SNOWFLAKE = sketch(40, 40, [], around(FROND, 6));

export const SATELLITE = sketch(
  92,
  56,
  [pair('M16 -8L44 -8 44 10 16 10Z'), 'M-8 -10L8 -10 8 14 -8 14Z', 'M-11 -20Q0 -4 11 -20Z'],
  `${pair('M8 1L44 1M25 -8L25 10M35 -8L35 10')}M0 -20L0 -26`,
);

export const PLANET = sketch(
  180,
  104,
  [`${arc(86, 20, 0, 360)}Z`, circle(0, 0, 48)],
  `${arc(86, 20, 0, 180)}${arc(72, 13, 0, 180)}M-42 -22Q0 -10 42 -22M-28 -38Q0 -31 28 -38`,
);

export const ROCK = sketch(
  56,
  52,
  ['M-24 -4L-12 -20 10 -22 25 -6 20 16 -2 23 -20 14Z'],
  circle(-7, -5, 5) + circle(9, 8, 3.5) + circle(10, -10, 2),
);

export const MOON = sketch(
  170,
  170,
  [pair('M26 -62L62 -80 64 -26Z'), circle(0, 4, 76), 'M-5 22L5 22 0 28Z'],
  pair('M16 6Q27 18 38 6M0 28Q4 40 14 34M44 24L68 20M44 32L64 36') +
    ellipse(-28, -36, 12, 9) +
    ellipse(20, -48, 7, 5) +
    circle(44, -24, 6),
  SHINE,
);
