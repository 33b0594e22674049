import type { Color } from '../core/color';
import { clamp, type Point } from '../core/geometry';
import { popLabel } from '../engine/labels';
import type { World } from '../engine/world';
import { FIELD } from './game';

/** Half a letter's usual width, as a share of the line's height. */
const HALF_LETTER = 0.33;

export interface Lettering {
  readonly height?: number;
  /** How far above the place it begins. */
  readonly lift?: number;
  /** Half a turn is for the far player, for whom "above" is the other way too. */
  readonly angle?: number;
}

/** Words that float up from a place, and are never cut off by the field's sides. */
export function announce(
  world: World,
  text: string,
  at: Point,
  color: Color,
  { height = 22, lift = 28, angle = 0 }: Lettering = {},
): void {
  const margin = text.length * height * HALF_LETTER;
  const left = world.camera.scroll.x;
  const x = clamp(at.x, left + margin, left + FIELD.width - margin);
  popLabel(world, text, { x, y: at.y - lift * Math.cos(angle) }, color, height, angle);
}
