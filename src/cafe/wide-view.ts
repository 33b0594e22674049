import { lerp, type Point } from '../core/geometry';
import { BLEED, viewOf } from '../engine/camera';
import type { World } from '../engine/world';

/** The gauges lie along the top of a wide view, in this many pixels at the usual text size. */
const GAUGE_PIXELS = 62;

/** Whether anything within `reach` to either side of `x` can be seen. */
export function isInView(world: World, x: number, reach: number): boolean {
  const { left, right } = viewOf(world);
  return x > left - reach && x < right + reach;
}

/** Where the window ends, on the side from which things come. */
export function edgeAhead(world: World): number {
  return viewOf(world).right - BLEED;
}

/** A place in the field: the window's middle, `y` down, or lower if the gauges reach into the field. */
export function signPlace(world: World, y: number): Point {
  const { left, right, top } = viewOf(world);
  const { zoom, textScale } = world.drawList;
  const gaugesEnd = top + BLEED + (zoom > 0 ? (GAUGE_PIXELS * textScale) / zoom : 0);
  return { x: lerp(left, right, 0.5) - world.camera.scroll.x, y: y + Math.max(0, gaugesEnd) };
}
