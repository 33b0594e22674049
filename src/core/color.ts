/** 0xRRGGBB. */
export type Color = number;

export const WHITE: Color = 0xffffff;

export function mixColors(from: Color, to: Color, amount: number): Color {
  if (amount === 0) return from;
  if (amount === 1) return to;
  let mixed = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const start = (from >> shift) & 0xff;
    const end = (to >> shift) & 0xff;
    mixed |= Math.round(start + (end - start) * amount) << shift;
  }
  return mixed;
}

export function cssColor(color: Color): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}

/** Red, green and blue, from 0 to 1. */
export function channelsOf(color: Color): number[] {
  return [16, 8, 0].map((shift) => ((color >> shift) & 0xff) / 255);
}
