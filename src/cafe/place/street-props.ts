import { slab } from '../../art/patterns';
import { circle, ellipse, fill, line, place } from '../../art/shapes';
import { PAW_PATH } from '../../art/sprites';
import { PASTEL, sweetColor } from './pastels';
import { arch, plant, prop, rect, solid, times } from './prop';
import { STREET_SPOTS } from './spots';

const { cream, peach, rose, mint, lilac, butter, leaf, oak, walnut, plum, night, lamp } = PASTEL;

export const MOON = prop(rect(304, 66, 44, 44), [
  fill('M26 0C-8 2 -6 46 28 43 36 42 41 37 43 32 16 40 8 12 26 0Z', cream),
]);

/** The upper floor, whose roof has two ears. */
export const UPSTAIRS = prop(rect(14, 84, 286, 170), [
  solid(slab(8, 56, 270, 116, 0), 0x9a7cb4),
  ...times(14, (brick) =>
    fill(slab(14 + ((brick * 83) % 244), 72 + ((brick * 37) % 90), 16, 6), lilac, 0.35),
  ),
  solid(slab(81, 6, 18, 22) + slab(78, 0, 24, 6), oak),
  solid('M24 30L40 0 76 24 210 24 246 0 262 30 286 62 0 62Z', 0x5e4788),
  fill('M36 26L43 10 62 24ZM250 26L243 10 224 24Z', rose),
  ...times(13, (tile) =>
    line(`M${20 + tile * 19} 46Q${29 + tile * 19} 58 ${38 + tile * 19} 46`, 0x8068ac, 1.5),
  ),
  ...times(3, (pane) => {
    const x = 36 + pane * 86;
    return [
      solid(arch(x, 76, 42, 56), pane === 2 ? night : 0xf4c88c),
      line(`${arch(x, 76, 42, 56)}M${x + 21} 77L${x + 21} 132M${x} 102L${x + 42} 102`, cream, 2.2),
      ...times(5, (bloom) => solid(circle(x + 3 + bloom * 9, 129, 4.5), bloom % 2 ? leaf : rose)),
      solid(slab(x - 4, 131, 50, 9), oak),
    ];
  }),
]);

/** The wall that runs away down the side street. */
export const SIDE_WALL = prop(rect(292, 140, 40, 352), [
  solid('M0 6L38 50 38 318 0 350Z', 0x66508c),
  solid('M10 62L27 78 27 120 10 110Z', 0xd8a87c),
  solid('M9 208L29 208 29 286 9 298Z', 0xd8a87c),
]);

export const SHOPFRONT = prop(rect(22, 246, 270, 246), [
  solid(slab(0, 0, 270, 244, 0), 0xc2889e),
  solid(slab(0, 216, 270, 28, 0), 0x96688a),
  solid(slab(22, -2, 226, 44, 14), plum),
  line(slab(27, 3, 216, 34, 10), rose, 1.6),
  solid(slab(14, 92, 146, 116, 5), 0xedb884),
  line('M20 140L74 140M118 92L118 110', walnut, 2.5),
  ...times(5, (jar) =>
    solid(slab(23 + jar * 10, 122 + (jar % 2) * 4, 8, 17 - (jar % 2) * 4), sweetColor(jar + 1)),
  ),
  solid('M105 122Q107 108 118 108 129 108 131 122Z', mint),
  fill(circle(118, 125, 3.5), cream),
  line(slab(14, 92, 146, 116, 5), cream, 3.5),
  solid(slab(8, 205, 158, 8, 3), cream),
  solid(arch(170, 86, 92, 158), cream),
  fill(arch(175, 91, 82, 153), 0xffd9a0),
]);

export const AWNING = prop(
  rect(10, 294, 294, 44),
  times(12, (stripe) => {
    const top = 12 + stripe * 22.5;
    const hem = stripe * 24.5;
    return solid(
      `M${top} 0L${top + 22.5} 0 ${hem + 24.5} 28C${hem + 24.5} 46 ${hem} 46 ${hem} 28Z`,
      stripe % 2 ? cream : rose,
    );
  }),
);

export const DOOR = prop(STREET_SPOTS.door, [
  solid(arch(1, 1, 82, 153), 0x7fbcae),
  solid('M19 52L19 22 32 31Q42 28 52 31L65 22 65 52Q64 74 42 74 20 74 19 52Z', butter),
  line('M28 51Q32 55 36 51M48 51Q52 55 56 51M37 61Q40 65 42 60 44 65 47 61', walnut, 1.6),
  line(slab(14, 102, 56, 40, 5), 0x5a908c, 1.8),
  fill(place(PAW_PATH, 42, 122, 0.7), mint),
  solid(circle(71, 89, 4.5), butter),
]);

export const STREET_LAMP = prop(rect(312, 296, 44, 246), [
  line('M22 40L22 236', night, 5),
  solid('M12 246L16 216 28 216 32 246Z', night),
  solid('M7 14L37 14 31 42 13 42Z', butter),
  line('M22 14L22 42', lamp, 1.5),
  solid('M3 15L22 0 41 15Z', night),
]);

export const PAVEMENT = {
  top: 488,
  depth: 64,
  stone: 0x6c5a90,
  kerb: 0x9d8ac0,
  joint: 0x584878,
} as const;

export const KERB = prop(rect(0, 452, 360, 110), [
  fill('M-4 36L292 36 330 4 342 4 356 70Q356 100 300 100L-4 100Z', PAVEMENT.stone),
  line('M-2 101L300 101Q356 100 356 70L343 6', PAVEMENT.kerb, 5),
  line('M0 68L340 68M50 40L34 98M120 40L110 98M190 40L188 98M270 40L280 98', PAVEMENT.joint, 1.2),
]);

/** Across the side street. */
export const FAR_CORNER = prop(rect(414, 210, 58, 346), [
  fill('M58 278L28 246 18 246 4 312Q4 342 58 342Z', PAVEMENT.stone),
  line('M58 343Q4 342 4 312L17 248', PAVEMENT.kerb, 5),
  solid('M56 0L28 36 28 248 56 280Z', 0x4c3c74),
  solid('M36 66L49 54 49 98 36 104Z', 0xb88a78),
]);

export const PORCH = prop(rect(6, 452, 290, 82), [
  solid(ellipse(232, 50, 42, 9), peach),
  fill(place(PAW_PATH, 232, 50, 0.4), walnut),
  ...plant(22, 50, 1.3, peach),
  ...plant(172, 46, 1.05, lilac),
  line('M76 30L68 78M112 30L120 78', oak, 4),
  solid('M74 24L114 24 119 68 69 68Z', oak),
  solid('M78 28L110 28 114 64 74 64Z', 0x36484e),
  line(
    'M85 46L101 46Q101 58 93 58 85 58 85 46M101 48Q109 49 100 54M90 42Q87 38 91 34M97 42Q94 38 98 34',
    cream,
    1.3,
  ),
]);
