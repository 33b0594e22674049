import type { Color } from '../core/color';
import { createLook, type DrawList, Layer } from '../core/draw-list';
import type { Point } from '../core/geometry';
import { paintLine, tint } from './brush';

const STREAK = createLook({ layer: Layer.floor, additive: 1 });

/**
 * Remembers where something has been in its last `length` steps, the oldest place first. Each point
 * moves up to the next one's place, so that a trail among a game's movers glides between steps.
 */
export function extendTrail(trail: Point[], { x, y }: Point, length: number): void {
  if (trail.length < length) trail.unshift({ x, y });
  trail.forEach((point, index) => Object.assign(point, trail[index + 1] ?? { x, y }));
}

/** A streak of light that thins and fades towards its old end. */
export function paintTrail(
  list: DrawList,
  trail: readonly Point[],
  color: Color,
  width: number,
  alpha = 0.6,
): void {
  for (let index = 1; index < trail.length; index++) {
    const share = index / trail.length;
    tint(
      paintLine(list, STREAK, trail[index - 1], trail[index], width * share),
      color,
      alpha * share,
    );
  }
}
