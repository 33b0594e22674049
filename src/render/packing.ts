import type { Look } from '../core/draw-list';
import type { Atlas } from './atlas';

// This file mirrors the unpacking in shaders/marks.vert.
export const TEXELS_PER_MARK = 3;
export const FLOATS_PER_MARK = TEXELS_PER_MARK * 4;

/** Compared in turn, which is quicker than a table that is looked up by name. */
function shapeNumber(shape: Look['shape']): number {
  if (shape === 'sprite') return 2;
  if (shape === 'light') return 1;
  if (shape === 'box') return 0;
  return shape === 'fade' ? 3 : 4;
}

function byteOf(share: number): number {
  return share >= 1 ? 255 : Math.max(0, (share * 255 + 0.5) | 0);
}

/** Writes all of a mark but its place, which takes the first two floats from `start`. */
export function packLook(
  look: Look,
  data: Float32Array,
  start: number,
  atlas: Atlas,
  pixelRatio: number,
): void {
  const { width, height, drawing } = look;
  data[start + 2] = width;
  data[start + 3] = height;
  // A float holds three bytes exactly.
  data[start + 4] = look.color;
  data[start + 5] =
    (shapeNumber(look.shape) << 16) | (byteOf(look.additive) << 8) | byteOf(look.heat);
  data[start + 6] = look.alpha;
  data[start + 7] = look.angle;
  if (drawing) {
    const size = look.restingSize || Math.max(width, height);
    const region = atlas.regionOf(drawing, Math.ceil(size * pixelRatio));
    data[start + 8] = region[0];
    data[start + 9] = region[1];
    data[start + 10] = region[2];
    data[start + 11] = region[3];
  } else {
    data[start + 8] = look.corner;
    data[start + 9] = look.stroke;
    data[start + 10] = look.fill;
    data[start + 11] = look.halo;
  }
}
