import { GOLD } from '../../../../art/palette';
import {
  circle,
  ellipse,
  fill,
  hot,
  line,
  pair,
  place,
  symmetric,
  tube,
  turn,
} from '../../../../art/shapes';
import { PAW_PATH } from '../../../../art/sprites';
import { type Color, WHITE } from '../../../../core/color';
import type { Drawing } from '../../../../core/drawing';
import { scatter } from '../../../../core/random';

export const NIGHT: Color = 0x090622;
export const LEAF: Color = 0x35e08a;
const LEAF_SHADE: Color = 0x0a4436;
export const IRON: Color = 0x9a7bff;
export const FLAP: Color = 0xffa245;

const LEAF_PATH = 'M-2.6 0Q0 -3 2.6 0Q0 3 -2.6 0Z';
const CLUMP = 9.5;

/** A level run of clipped hedge, with a scalloped edge. */
export function hedgeOf(length: number, edge: Color = LEAF, inside: Color = LEAF_SHADE): Drawing {
  const clumps = Math.round(length / CLUMP);
  const half = length / 2;
  const scallops = (way: number): string =>
    Array.from({ length: clumps }, (_, index) => {
      const from = way * ((index * length) / clumps - half);
      const bulge = 6 + scatter(index * 3 + way + 1) * 3;
      return place(`Q${way * CLUMP * 0.5} ${-way * bulge} ${way * CLUMP} ${-way * 3.6}`, from, 0);
    }).join('');
  const outline = `M${-half} -3${scallops(1)}Q${half + 9} 0 ${half} 3${scallops(-1)}Q${-half - 9} 0 ${-half} -3Z`;
  const leaves = Array.from({ length: clumps }, (_, index) =>
    place(
      turn(LEAF_PATH, scatter(index + 9) * 360),
      (index + 0.5) * CLUMP - half,
      index % 2 ? 1.2 : -1.2,
    ),
  );
  return {
    width: length + 14,
    height: 16,
    parts: [fill(outline, inside), line(outline, edge, 1.3), fill(leaves.join(''), edge, 0.55)],
  };
}

export const FISH: Drawing = {
  width: 32,
  height: 20,
  parts: [
    ...tube('M-14 0Q-5 -11 6 -1L13 -6Q11 0 13 6L6 1Q-5 11 -14 0Z', GOLD, 2.2, 0x6b4a10),
    fill(circle(-8, -1, 1.4), WHITE),
    line('M-3 -3Q-1 0 -3 3', GOLD, 1.2),
  ],
};

export const NET: Drawing = {
  width: 26,
  height: 44,
  parts: [
    line('M0 1L0 20', FLAP, 2.6),
    fill(ellipse(0, -10, 9.5, 10.5), NIGHT, 0.7),
    line(pair('M-3 -19L9 -7M-8 -15L6 -2M-9 -9L0 0'), hot(IRON), 0.9),
    ...tube(ellipse(0, -10, 9.5, 10.5), IRON, 2.4),
  ],
};

export const LANTERN: Drawing = {
  width: 20,
  height: 30,
  parts: [
    line('M-4 -8Q0 -18 4 -8', FLAP, 1.6),
    ...tube(symmetric('M0 -9L4 -9 7 -4 5 10 0 10'), GOLD, 1.8, 0x7a4d12),
    line('M-7 -4L7 -4M-6 12L6 12', FLAP, 2),
    fill(symmetric('M0 -2Q6 7 0 8'), WHITE),
  ],
};

/** A little door with a cat's ears. */
export const CAT_FLAP: Drawing = {
  width: 28,
  height: 28,
  parts: [
    ...tube(symmetric('M0 -7L4 -7 9 -12 10 -3 10 10 0 10'), FLAP, 2.4, 0x4a2208),
    fill(place(PAW_PATH, 0, 1.5, 0.38), hot(FLAP)),
  ],
};

export const LATCH: Drawing = {
  width: 28,
  height: 28,
  parts: tube(pair('M-10 -7L10 9'), IRON, 3.4),
};

/** It points to the right, as does the arrow. */
export const ARROW: Drawing = {
  width: 26,
  height: 22,
  parts: tube('M-9 -3L0 -3 0 -8 10 0 0 8 0 3 -9 3Z', GOLD, 1.8, 0x6b4a10),
};

/** They point up. */
export const PRINTS: Drawing = {
  width: 20,
  height: 32,
  parts: [fill(place(PAW_PATH, -4, 9, 0.28) + place(PAW_PATH, 4, -10, 0.28), WHITE)],
};

const ARCH =
  'M-19 24L-19 2Q-19 -7 -14 -11L-15 -21 -6 -15Q0 -16 6 -15L15 -21 14 -11Q19 -7 19 2L19 24';
const POSTS = pair('M20 24L20 2 27 2 27 24Z' + circle(23.5, -3, 3.6));

export const OPEN_GATE: Drawing = {
  width: 60,
  height: 52,
  parts: [fill(ARCH, 0x5c3d10), ...tube(POSTS, FLAP, 1.8, NIGHT), ...tube(ARCH, GOLD, 3)],
};

export const SHUT_GATE: Drawing = {
  width: 60,
  height: 52,
  parts: [
    fill(ARCH, NIGHT),
    line(ARCH + POSTS + pair('M4 24L4 -14M12 24L12 -11') + 'M-19 0L19 0M-19 18L19 18', IRON, 1.5),
    ...tube('M-3 7Q0 -3 3 7M-5 7L5 7 5 14 -5 14Z', IRON, 1.8, NIGHT),
  ],
};
