import { circle, ellipse, fill, line, place, turn } from '../../art/shapes';
import type { Color } from '../../core/color';
import type { Drawing, Part } from '../../core/drawing';
import type { Rect } from '../../core/geometry';
import { PASTEL } from './pastels';

const MARGIN = 4;
const OUTLINE = 1.4;

/** A drawing and where its centre stands in the field. */
export interface Prop {
  readonly drawing: Drawing;
  readonly x: number;
  readonly y: number;
}

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

/** Furniture is easier to draw from its top left corner, so its parts are centred here. */
export function prop({ x, y, width, height }: Rect, parts: readonly Part[]): Prop {
  const drawing = {
    width: width + MARGIN * 2,
    height: height + MARGIN * 2,
    parts: parts.map((part) => ({ ...part, d: place(part.d, -width / 2, -height / 2) })),
  };
  return { drawing, x: x + width / 2, y: y + height / 2 };
}

/** A rectangle with a half-round top. */
export function arch(x: number, y: number, width: number, height: number): string {
  const right = x + width;
  const spring = y + width / 2;
  const crown = y - width / 6;
  return `M${x} ${y + height}L${x} ${spring}C${x} ${crown} ${right} ${crown} ${right} ${spring}L${right} ${y + height}Z`;
}

/** A flat colour with the thin dark outline that all the furniture has. */
export function solid(d: string, color: Color): Part {
  return { ...line(d, PASTEL.plum, OUTLINE), ...fill(d, color) };
}

export function times<Item>(count: number, make: (index: number) => Item | Item[]): Item[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat() as Item[];
}

/** A potted plant, about 36 high, that stands on the given point. */
export function plant(x: number, y: number, scale: number, pot: Color): Part[] {
  const leaves = [-52, 52, -25, 25, 0].map((degrees, index) =>
    solid(
      place(turn(ellipse(0, -14, 4.5, 12), degrees), 0, -10),
      index % 4 < 2 ? PASTEL.leaf : PASTEL.mint,
    ),
  );
  return [
    ...leaves,
    solid('M-9 -13L9 -13 7 0 -7 0Z', pot),
    fill(circle(0, -6, 2), PASTEL.cream),
  ].map((part) => ({ ...part, d: place(part.d, x, y, scale) }));
}
