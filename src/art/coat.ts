import { mixColors, type Color } from '../core/color';

/** Pupils and the inside of a mouth. */
export const INK: Color = 0x0b0722;
export const RED: Color = 0xff3d5e;
export const BLUSH: Color = 0xff7aa8;

/** The shades one cat is painted in. */
export interface Coat {
  readonly neon: Color;
  readonly fur: Color;
  /** Between fur and neon: eyelids, inner ears and patches. */
  readonly patch: Color;
}

export function coatOf(neon: Color): Coat {
  return { neon, fur: mixColors(0x120b30, neon, 0.1), patch: mixColors(0x120b30, neon, 0.4) };
}
