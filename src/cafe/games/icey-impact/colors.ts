import { CAT_COLORS } from '../../../art/palette';
import { DUELISTS, pairOf } from '../../duel';

export const SIDE_COLORS = pairOf((side) => CAT_COLORS[DUELISTS[side]]);

export const COLORS = {
  night: 0x050420,
  dusk: 0x1b1a5e,
  aurora: 0x2fffb0,
  violet: 0x8a5cff,
  peak: 0x141450,
  bank: 0x171850,
  drift: 0x303884,
  shore: 0x7f86f0,
  pine: 0x1fc79a,
  needles: 0x082a3a,
  water: 0x02041a,
  ripple: 0x2f55d0,
  ice: 0x0a2052,
  rim: 0x4aa8ff,
  frost: 0x8fd0ff,
  snow: 0xcbd5ee,
  amber: 0xff9a3d,
  danger: 0xff5a4a,
} as const;
