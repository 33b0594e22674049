import type { Color } from '../../../core/color';
import type { DrawList, Look, Mark } from '../../../core/draw-list';
import type { Point } from '../../../core/geometry';

/** A fade is clear at `from`. */
export function paintLine(list: DrawList, look: Look, from: Point, to: Point, width: number): Mark {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const mark = list.add(look, from.x + across / 2, from.y + down / 2, width);
  mark.height = Math.hypot(across, down);
  mark.angle = Math.atan2(-across, down);
  return mark;
}

export function onCircle(centre: Point, radius: number, angle: number): Point {
  return { x: centre.x + Math.cos(angle) * radius, y: centre.y + Math.sin(angle) * radius };
}

export function tint(mark: Mark, color: Color, alpha: number): Mark {
  mark.color = color;
  mark.alpha = alpha;
  return mark;
}
