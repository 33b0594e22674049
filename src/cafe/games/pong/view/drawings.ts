import { coatOf, INK } from '../../../../art/coat';
import { GOLD } from '../../../../art/palette';
import { circle, fill, hot, line, mirror, pair, place, tube } from '../../../../art/shapes';
import { PAW_PATH } from '../../../../art/sprites';
import { type Color, mixColors, WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';

export const YARN: Color = 0xc4ff4d;
export const FIRE: Color = 0xff6a24;

const STRANDS =
  'M-9 -5Q0 -6 7 7M-6 -9Q5 -7 10 2M-10 1Q-3 0 2 10M-3 2L-7 7M0 6L-3 10M1 -6L4 -9M5 -3L8 -6';

export const YARN_DRAWING: Drawing = {
  width: 26,
  height: 26,
  parts: [
    fill(circle(0, 0, 10.5), YARN),
    line(STRANDS, mixColors(YARN, INK, 0.72), 1.3),
    line(circle(0, 0, 10.5), hot(YARN), 1.3),
  ],
};

export const FLUFF_DRAWING: Drawing = {
  width: 16,
  height: 16,
  parts: [line('M-6 3Q-4 -7 1 -3 4 2 0 2 -2 -3 6 -4', WHITE, 1.6)],
};

export const BELL_DRAWING: Drawing = {
  width: 20,
  height: 20,
  parts: [
    fill(circle(0, 0, 8.5), INK),
    fill(circle(0, 0, 7), GOLD),
    line('M-6 -1L6 -1M0 3L0 6', INK, 1.3),
    fill(circle(0, 3, 1.7), INK),
  ],
};

/** A paddle is a scratching post: a roll of rope with a cap at each end. */
export function drawPost(color: Color): Drawing {
  const { fur, patch } = coatOf(color);
  const turns = Array.from({ length: 11 }, (_, index) => place('M-2 5L2 -5', index * 5 - 25, 0));
  return {
    width: 78,
    height: 20,
    parts: [
      ...tube(
        'M-30 -6.5L30 -6.5Q36 -6 36 0 36 6 30 6.5L-30 6.5Q-36 6 -36 0 -36 -6 -30 -6.5Z',
        color,
        2.6,
        fur,
      ),
      line(turns.join(''), patch, 3),
      line(pair('M32 -3L32 3'), color, 5),
    ],
  };
}

export function drawPaw(color: Color): Drawing {
  const parts = [
    ...tube(circle(0, 0, 7), color, 1.8, coatOf(color).fur),
    fill(place(PAW_PATH, 0, 0, 0.33), hot(color)),
  ];
  return { width: 18, height: 18, parts };
}

/** Its root is the drawing's centre, about which it swishes. */
export function drawTail(color: Color): Drawing {
  const curl = 'M0 0Q20 6 26 -4 29 -13 36 -12';
  const parts = [line(curl, color, 8), line(curl, coatOf(color).fur, 4.6)];
  return { width: 84, height: 36, parts };
}

const FISH_PARTS: readonly Part[] = [
  ...tube('M-10 0L-21 -9Q-17 0 -21 9ZM-3 -8L1 -14 8 -9', FIRE, 2, 0x5a1c12),
  ...tube('M-12 0Q4 -19 20 0 4 19 -12 0Z', GOLD, 2.2, 0x8a5510),
  line('M-4 -4Q-1 0 -4 4M1 -6Q5 0 1 6', GOLD, 1.3),
  fill(circle(11, -1.5, 2.8), WHITE),
  fill(circle(11.6, -1.5, 1.4), INK),
];

export const FISH_DRAWING: Readonly<Record<'left' | 'right', Drawing>> = {
  right: { width: 48, height: 32, parts: FISH_PARTS },
  left: { width: 48, height: 32, parts: FISH_PARTS.map((it) => ({ ...it, d: mirror(it.d) })) },
};
