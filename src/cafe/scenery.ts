import type { Color } from '../core/color';
import { createLook, Layer, type Look, type Mark } from '../core/draw-list';
import { scatter } from '../core/random';
import type { World } from '../engine/world';
import { FIELD } from './game';

/** Scenery reaches this far past the field, so that a shake shows no edge. */
export const BLEED = 12;

const FLAT = createLook({ layer: Layer.sky });
const FADE = createLook({ layer: Layer.sky, shape: 'fade' });
const STAR = createLook({ layer: Layer.sky, shape: 'light', additive: 1, heat: 1 });

/** From side to side of the field, however the world scrolls. */
export function paintBand(world: World, look: Look, top: number, bottom: number): Mark {
  const { x, y } = world.camera.scroll;
  const width = FIELD.width + 2 * BLEED;
  return world.drawList.add(look, x + FIELD.width / 2, y + (top + bottom) / 2, width, bottom - top);
}

/** Fills the field with `high`, which turns to `low` down at the horizon. */
export function paintSky(
  world: World,
  high: Color,
  low: Color,
  horizon: number = FIELD.height + BLEED,
): void {
  paintBand(world, FLAT, -BLEED, horizon).color = high;
  paintBand(world, FADE, 0, horizon).color = low;
}

/** Twinkling stars down to `depth`, which slide by at `parallax` times the camera's pace. */
export function paintStars(world: World, count: number, depth: number, parallax = 0): void {
  const { scroll } = world.camera;
  for (let index = 0; index < count; index++) {
    const across = scatter(index * 2) - (scroll.x * parallax) / FIELD.width;
    const x = scroll.x + (across - Math.floor(across)) * FIELD.width;
    const y = scroll.y + scatter(index * 2 + 1) * depth;
    const star = world.drawList.add(STAR, x, y, 3.5 + (index % 3) * 1.5);
    star.alpha = 0.6 + 0.3 * Math.sin(world.time * 1.3 + index);
  }
}

/** Visits each tile in view, in a row that slides by at `parallax` times the camera's pace. */
export function eachTile(
  { camera: { scroll } }: World,
  width: number,
  parallax: number,
  visit: (index: number, x: number) => void,
): void {
  const slid = scroll.x * parallax;
  const last = Math.floor((slid + FIELD.width + BLEED) / width);
  for (let index = Math.floor((slid - BLEED) / width); index <= last; index++)
    visit(index, scroll.x - slid + (index + 0.5) * width);
}
