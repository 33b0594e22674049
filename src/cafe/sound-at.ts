import type { Point } from '../core/geometry';
import type { CueName } from '../core/sound';
import type { World } from '../engine/world';
import { FIELD } from './game';

/** A sound from the side of the field on which it happened, `step` degrees up the scale. */
export function soundAt(world: World, name: CueName, { x }: Pick<Point, 'x'>, step = 0): void {
  world.cues.push({ name, step, pan: ((x - world.camera.scroll.x) / FIELD.width) * 2 - 1 });
}
