import type { Color } from '../core/color';
import { createLook, type DrawList, type Look, type Mark } from '../core/draw-list';
import type { Drawing } from '../core/drawing';
import type { Point } from '../core/geometry';

const SPRITE = createLook({ shape: 'sprite' });
const LIGHT = createLook({ shape: 'light', additive: 1 });

/** At the drawing's own size, times `scale`. */
export function paintSprite(
  list: DrawList,
  drawing: Drawing,
  x: number,
  y: number,
  layer: number,
  scale = 1,
): Mark {
  const mark = list.add(SPRITE, x, y, drawing.width * scale, drawing.height * scale);
  mark.drawing = drawing;
  mark.layer = layer;
  return mark;
}

/** A soft round glow, which adds to whatever lies behind it. */
export function paintLight(list: DrawList, at: Point, size: number, layer: number): Mark {
  const mark = list.add(LIGHT, at.x, at.y, size);
  mark.layer = layer;
  return mark;
}

/** A fade is clear at `from`. */
export function paintLine(list: DrawList, look: Look, from: Point, to: Point, width: number): Mark {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const mark = list.add(look, from.x + across / 2, from.y + down / 2, width);
  mark.height = Math.hypot(across, down);
  mark.angle = Math.atan2(-across, down);
  return mark;
}

export function tint(mark: Mark, color: Color, alpha = 1): Mark {
  mark.color = color;
  mark.alpha = alpha;
  return mark;
}
