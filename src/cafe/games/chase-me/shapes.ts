import { turn } from '../../../art/shapes';
import type { Drawing, Part } from '../../../core/drawing';

export function square(side: number, parts: Part[]): Drawing {
  return { width: side, height: side, parts };
}

/** The same path, turned evenly round the origin. */
export function around(d: string, count: number): string {
  return Array.from({ length: count }, (_, index) => turn(d, (index * 360) / count)).join('');
}
