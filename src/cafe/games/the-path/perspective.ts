import { Layer, type DrawList, type Mark } from '../../../core/draw-list';
import type { Drawing } from '../../../core/drawing';
import { clamp, type Point } from '../../../core/geometry';
import { paintSprite } from '../../../engine/brush';
import { FIELD } from '../../game';
import type { Walk } from './itinerary';
import { FOOT } from './soft';

export const HORIZON = 175;
/** Where the cat's feet are, well clear of the captions. */
const CAT_LINE = 410;
/** How far behind the cat the eye is, and how far ahead and behind things can be seen. */
const EYE = 250;
export const SIGHT = { ahead: 1000, behind: 125 } as const;

export interface Spot extends Point {
  readonly scale: number;
  /** Things come out of the mist and go back into it. */
  readonly alpha: number;
}

const bendAt = (along: number): number => Math.sin(along / 170) * 30;

/** Where a place on the path lies in the field. */
export function project({ cat }: Walk, aside: number, along: number): Spot {
  const ahead = Math.max(along - cat.y, -SIGHT.behind);
  const scale = EYE / (EYE + ahead);
  return {
    x: FIELD.width / 2 + (aside + bendAt(along) - bendAt(cat.y)) * scale,
    y: HORIZON + (CAT_LINE - HORIZON) * scale,
    scale,
    alpha: clamp(Math.min((SIGHT.ahead - ahead) / 600, (ahead + SIGHT.behind) / 30), 0, 1),
  };
}

/** Stands a figure on a spot. */
export function paintFigure(list: DrawList, drawing: Drawing, spot: Spot, size: number): Mark {
  const scale = spot.scale * size;
  const mark = paintSprite(list, drawing, spot.x, spot.y - FOOT * scale, Layer.pieces, scale);
  mark.alpha = spot.alpha;
  return mark;
}
