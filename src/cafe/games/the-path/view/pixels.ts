import { box } from '../../../../art/patterns';
import { fill } from '../../../../art/shapes';
import type { Color } from '../../../../core/color';
import type { Drawing } from '../../../../core/drawing';

/** The field's units in one pixel. */
export const PIXEL = 2.5;
/** Both are powers of two, as the atlas's sizes are, which keeps the pixels' edges sharp. */
const SPRITE_PIXELS = 32;
const TILE_PIXELS = 16;

/** Capitals are shades. Digits are the greys of masonry, which each room tints. */
const INKS: Readonly<Record<string, Color>> = {
  k: 0x0b0722,
  w: 0xffffff,
  c: 0x33f1ff,
  C: 0x1596c4,
  p: 0xff9ec4,
  r: 0xff3d5e,
  R: 0xa31d4d,
  y: 0xffdf5e,
  Y: 0xe08a1e,
  g: 0x6be04a,
  G: 0x23914f,
  v: 0xb070ff,
  V: 0x6634b8,
  s: 0xd0d6ee,
  S: 0x7b82ad,
  n: 0xc27c4a,
  N: 0x74402f,
  b: 0x3f7dff,
  B: 0x1b318f,
  0: 0x1b1b22,
  1: 0x303038,
  2: 0x3c3c45,
  3: 0x64646c,
  4: 0x94949a,
  5: 0xd6d6d6,
};

/** A grid of inks with a space between its rows, then where its middle and its top row go. */
export type Cel = readonly [grid: string, x: number, y: number];

const rowsOf = (grid: string): string[] => grid.trim().split(/\s+/);
const reversed = (row: string): string => row.split('').reverse().join('');

/** A symmetric grid, from its left half. */
export function doubled(half: string): string {
  return rowsOf(half)
    .map((row) => row + reversed(row))
    .join(' ');
}

export function flipped(cels: readonly Cel[]): Cel[] {
  return cels.map(([grid, x, y]) => [rowsOf(grid).map(reversed).join(' '), -x, y]);
}

function square(x: number, y: number, size: number): string {
  return box(x * PIXEL, y * PIXEL, (x + size) * PIXEL, (y + size) * PIXEL);
}

function draw(cels: readonly Cel[], side: number, ground: string, outlined: boolean): Drawing {
  const paths = new Map([[ground, outlined ? '' : square(-side, -side, side * 2)]]);
  const pixels = new Map<string, string>();
  const add = (ink: string, d: string): unknown => paths.set(ink, (paths.get(ink) ?? '') + d);
  for (const [grid, middle, top] of cels)
    rowsOf(grid).forEach((row, down) => {
      for (let across = 0; across < row.length; across++) {
        if (row[across] === '.') continue;
        const x = middle + across - Math.floor(row.length / 2);
        pixels.set(square(x, top + down, 1), row[across]);
        if (outlined) add(ground, square(x - 1, top + down - 1, 3));
      }
    });
  for (const [d, ink] of pixels) add(ink, d);
  const parts = [...paths].map(([ink, d]) => fill(d, INKS[ink]));
  return { width: side * PIXEL, height: side * PIXEL, parts };
}

/** Later cels cover earlier ones, and the whole gets a dark outline. */
export function pixelSprite(...cels: Cel[]): Drawing {
  return draw(cels, SPRITE_PIXELS, 'k', true);
}

/** Its ground reaches past its edges, so that no seam shows between tiles. */
export function pixelTile(ground: string, ...cels: Cel[]): Drawing {
  return draw(cels, TILE_PIXELS, ground, false);
}
