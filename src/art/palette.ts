import type { CatId } from '../core/cats';
import type { Color } from '../core/color';

/** Lightness varies as much as hue, so that any two stay apart for colour-blind players. */
export const CAT_COLORS: Record<CatId, Color> = {
  mochi: 0x33f1ff,
  biscuit: 0xff5c9d,
  pudding: 0xffff0f,
  pickle: 0x38cc00,
  mango: 0xff3300,
  nova: 0xc733ff,
  sensei: 0xf5ffeb,
  comet: 0x5d9cff,
};

export const GOLD: Color = 0xffdf5e;
