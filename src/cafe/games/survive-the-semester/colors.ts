import { GOLD } from '../../../art/palette';
import type { Color } from '../../../core/color';
import type { Kind } from './kinds';

export const COLORS = {
  health: 0x4dffc4,
  joy: 0xff8ae0,
  shield: 0x6cb4ff,
  danger: 0xff3355,
  cloth: 0xa678ff,
  quiet: 0xc4bcf2,
  ink: 0x0d0926,
  lamp: 0xffc46b,
} as const;

export const KIND_COLORS: Record<Kind, Color> = {
  sleep: COLORS.health,
  yarn: COLORS.joy,
  pizza: 0xffb83d,
  book: COLORS.shield,
  ace: GOLD,
  coffee: 0xe8b890,
  deadline: COLORS.danger,
  germ: 0x9be020,
  fail: COLORS.danger,
};
