import { CAT_COLORS } from '../../../../art/palette';
import type { Color } from '../../../../core/color';
import type { Kind } from '../rules/tuning';

export const COLORS = {
  cat: CAT_COLORS.pudding,
  grout: 0x050a1e,
  tile: 0x0f2148,
  darkTile: 0x091331,
  inlay: 0x1c3a72,
  wall: 0x141444,
  cupboard: 0x0c1a40,
  trim: 0x3f7fe0,
  chrome: 0x6fc8e8,
  night: 0x15206e,
  sunrise: 0xff9a52,
  moon: 0xb8d4ff,
  lamp: 0xffb454,
  flour: 0xe8ecff,
  heart: 0xff5c9d,
  battery: 0x4dffb0,
} as const;

export const VACUUM_COLORS: Record<Kind, Color> = {
  tracker: 0xff4a6e,
  cutter: 0x2effb4,
  skidder: 0xb98aff,
  ram: 0xff7a1f,
  cyclone: 0xff4fe0,
};
