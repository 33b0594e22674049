import { createLook, type DrawList, type Mark } from '../../../core/draw-list';
import type { Drawing } from '../../../core/drawing';

const SPRITE = createLook({ shape: 'sprite' });

/** At the drawing's own size. */
export function paintSprite(
  list: DrawList,
  drawing: Drawing,
  x: number,
  y: number,
  layer: number,
): Mark {
  const mark = list.add(SPRITE, x, y, drawing.width, drawing.height);
  mark.drawing = drawing;
  mark.layer = layer;
  return mark;
}
