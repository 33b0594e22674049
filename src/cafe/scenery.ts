import type { Color } from '../core/color';
import { createLook, Layer, type Look, type Mark } from '../core/draw-list';
import { scatter } from '../core/random';
import { BLEED, viewOf } from '../engine/camera';
import type { World } from '../engine/world';
import { FIELD } from './game';

export { BLEED };

const FLAT = createLook({ layer: Layer.sky });
const FADE = createLook({ layer: Layer.sky, shape: 'fade' });
const STAR = createLook({ layer: Layer.sky, shape: 'light', additive: 1, heat: 1 });

/** From side to side of the window, between heights in the field. Infinity reaches its edge. */
export function paintBand(world: World, look: Look, top: number, bottom: number): Mark {
  const view = viewOf(world);
  const { y } = world.camera.scroll;
  const from = top === -Infinity ? view.top : y + top;
  const to = bottom === Infinity ? view.bottom : y + bottom;
  const middle = (view.left + view.right) / 2;
  const height = Math.max(0, to - from);
  return world.drawList.add(look, middle, (from + to) / 2, view.right - view.left, height);
}

/** Fills the window with `high`, which turns to `low` down at the horizon. Without one, to its foot. */
export function paintSky(world: World, high: Color, low: Color, horizon?: number): void {
  paintBand(world, FLAT, -Infinity, horizon ?? FIELD.height + 1).color = high;
  paintBand(world, FADE, 0, horizon ?? FIELD.height + 1).color = low;
  if (horizon === undefined) paintBand(world, FLAT, FIELD.height, Infinity).color = low;
}

/** Twinkling stars down to `depth`, `count` to a field's width, at `parallax` times the camera's pace. */
export function paintStars(
  world: World,
  count: number,
  depth: number,
  parallax = 0,
  alpha = 1,
): void {
  if (count === 0 || alpha === 0) return;
  const { top } = viewOf(world);
  const height = world.camera.scroll.y + depth - top;
  eachTile(world, FIELD.width / count, parallax, (index, x) => {
    const star = world.drawList.add(STAR, x, top + scatter(index * 2) * height, 3.5);
    star.width = star.height = 3.5 + scatter(index * 2 + 1) * 3;
    star.alpha = alpha * (0.6 + 0.3 * Math.sin(world.time * 1.3 + index));
  });
}

/** Visits each tile in view, in a row that slides by at `parallax` times the camera's pace. */
export function eachTile(
  world: World,
  width: number,
  parallax: number,
  visit: (index: number, x: number) => void,
): void {
  const { left, right } = viewOf(world);
  const start = world.camera.scroll.x * (1 - parallax);
  const last = Math.floor((right - start) / width);
  for (let index = Math.floor((left - start) / width); index <= last; index++)
    visit(index, start + (index + 0.5) * width);
}
