import type { Color } from '../../../core/color';

export const INK: Color = 0x0b0722;
/** Webster's own colour. */
export const AMBER: Color = 0xffa63d;
export const PLUM: Color = 0x3a1550;
/** Flies, and the silk that they make. */
export const MINT: Color = 0x7dffb0;
export const PEARL: Color = 0xdcecff;
/** Walls and other dangers. */
export const ROSE: Color = 0xff4f7e;
export const WINE: Color = 0x3d0c2c;
export const LEAF: Color = 0x2fd6a0;
export const MOSS: Color = 0x0a3038;
