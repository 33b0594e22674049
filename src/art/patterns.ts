/** Path helpers that only the café needs, which are apart so that the first load is without them. */
import type { Drawing, Part } from '../core/drawing';
import { place, turn } from './shapes';

export function box(left: number, top: number, right: number, bottom: number): string {
  return `M${left} ${top}L${right} ${top} ${right} ${bottom} ${left} ${bottom}Z`;
}

/** A rectangle with round corners, from its top left. */
export function slab(x: number, y: number, width: number, height: number, round = 2): string {
  const right = x + width;
  const foot = y + height;
  return (
    `M${x + round} ${y}L${right - round} ${y}Q${right} ${y} ${right} ${y + round}` +
    `L${right} ${foot - round}Q${right} ${foot} ${right - round} ${foot}` +
    `L${x + round} ${foot}Q${x} ${foot} ${x} ${foot - round}` +
    `L${x} ${y + round}Q${x} ${y} ${x + round} ${y}Z`
  );
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

/** A path, or one for each index, at `count` even turns about the origin. */
export function around(d: string | ((index: number) => string), count: number): string {
  return repeat(count, (index) =>
    turn(typeof d === 'string' ? d : d(index), (index * 360) / count),
  );
}

export function square(side: number, parts: readonly Part[]): Drawing {
  return { width: side, height: side, parts };
}

/** A drawing's parts, scaled about its centre and moved, for use in another drawing. */
export function placeParts({ parts }: Drawing, x: number, y: number, scale = 1): Part[] {
  return parts.map((part) => ({
    ...part,
    d: place(part.d, x, y, scale),
    strokeWidth: (part.strokeWidth ?? 0) * scale,
  }));
}
