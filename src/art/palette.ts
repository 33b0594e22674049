import type { CatId } from '../core/cats';
import type { Color } from '../core/color';

/** Lightness varies as much as hue, so that any two stay apart for colour-blind players. */
export const CAT_COLORS: Record<CatId, Color> = {
  mochi: 0x22e6ff,
  biscuit: 0xff4fa3,
  pudding: 0xfff23a,
  pickle: 0x30e070,
  mango: 0xff6a10,
  nova: 0xb060ff,
  sensei: 0xf4f0f0,
  comet: 0x50a0ff,
};

export const GOLD: Color = 0xffdf5e;
