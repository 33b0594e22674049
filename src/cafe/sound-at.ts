import type { Point } from '../core/geometry';
import type { CueName } from '../core/sound';
import type { World } from '../engine/world';
import { FIELD } from './game';

/** A sound from the side of the window on which it happened, `step` degrees up the scale. */
export function soundAt(
  { camera, cues }: World,
  name: CueName,
  { x, y = FIELD.height / 2 }: Pick<Point, 'x'> & Partial<Point>,
  step = 0,
): void {
  const across = camera.turned ? 1 - y / FIELD.height : (x - camera.scroll.x) / FIELD.width;
  cues.push({ name, step, pan: across * 2 - 1 });
}
