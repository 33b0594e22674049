import { type Color, mixColors } from '../../../core/color';

export const NIGHT: Color = 0x07061f;
export const DUSK: Color = 0x47207a;
export const GLARE: Color = 0xa8323c;
export const MOONLIGHT: Color = 0x7f8cff;
export const SLATE: Color = 0x0c0c2c;
export const BRICK: Color = 0x1b1240;
export const MORTAR: Color = 0x392a78;
export const VIOLET: Color = 0x7d63ff;
export const LAMP: Color = 0xffc46b;
export const FIRE: Color = 0xff6a24;
export const YARN: Color = 0xc4ff4d;

/** The roof's neon, from a cool rally (0) to a blazing one (1). */
export function heatColor(heat: number): Color {
  return mixColors(VIOLET, FIRE, heat);
}
