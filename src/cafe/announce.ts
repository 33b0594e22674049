import type { Color } from '../core/color';
import type { Point } from '../core/geometry';
import type { Message } from '../core/message';
import { centreInView, POP_GROWTH, popLabel } from '../engine/labels';
import type { World } from '../engine/world';

export interface AnnounceOptions {
  readonly height?: number;
  /** How far above the place it begins. */
  readonly lift?: number;
}

/** Words that float up from a place, and are never cut off by the field's sides. */
export function announce(
  world: World,
  words: Message,
  at: Point,
  color: Color,
  { height = 22, lift = 28 }: AnnounceOptions = {},
): void {
  const x = centreInView(world, words, at.x, height * POP_GROWTH);
  popLabel(world, words, { x, y: at.y - lift }, color, height);
}
