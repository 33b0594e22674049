import { type Color, WHITE } from './color';
import type { Drawing } from './drawing';

/** From the back to the front. */
export const Layer = { sky: 0, floor: 1, pieces: 2, effects: 3, veil: 4, front: 5 } as const;
export const LAYER_COUNT = 6;

/** How one thing is drawn. Lengths are in its world's units: CSS pixels, unless a camera zooms. */
export interface Look {
  /**
   * A box with round enough corners is also a disc, a ring or a line. A hexagon is a box with six
   * sides and a point at the top. A fade is clear at its top and full at its bottom.
   */
  shape: 'box' | 'hexagon' | 'light' | 'sprite' | 'fade';
  layer: number;
  width: number;
  height: number;
  angle: number;
  /** Multiplies a sprite's own colours. */
  color: Color;
  alpha: number;
  /** 0 covers what lies behind, 1 only adds light to it. */
  additive: number;
  /** How white-hot the core of a stroke or light is, or how bleached a sprite; 0 to 1. */
  heat: number;
  corner: number;
  stroke: number;
  /** The opacity of a box's inside. */
  fill: number;
  /** How far a box's stroke glows, to both sides. */
  halo: number;
  drawing: Drawing | null;
  /** A sprite's size at rest, so that a passing stretch paints no larger copy; 0 for its own. */
  restingSize: number;
}

/** A look at a place; `x` and `y` are its centre. */
export interface Mark extends Look {
  x: number;
  y: number;
}

export function createLook(look: Partial<Look> = {}): Mark {
  const plain: Mark = {
    shape: look.drawing ? 'sprite' : 'box',
    layer: Layer.pieces,
    width: 0,
    height: 0,
    angle: 0,
    color: WHITE,
    alpha: 1,
    additive: 0,
    heat: 0,
    corner: 0,
    stroke: 0,
    fill: 1,
    halo: 0,
    drawing: null,
    restingSize: 0,
    x: 0,
    y: 0,
  };
  return Object.assign(plain, look);
}

/** Field by field, as this runs thousands of times a frame and `Object.assign` is slower. */
export function copyLook(from: Readonly<Look>, to: Look): void {
  to.shape = from.shape;
  to.layer = from.layer;
  to.width = from.width;
  to.height = from.height;
  to.angle = from.angle;
  to.color = from.color;
  to.alpha = from.alpha;
  to.additive = from.additive;
  to.heat = from.heat;
  to.corner = from.corner;
  to.stroke = from.stroke;
  to.fill = from.fill;
  to.halo = from.halo;
  to.drawing = from.drawing;
  to.restingSize = from.restingSize;
}

/** What one frame draws besides entities. Marks are reused, so a frame allocates nothing. */
export class DrawList {
  readonly marks: Mark[] = [];
  count = 0;
  /** For lettering: CSS pixels to a unit, and the player's text size against the usual one. */
  zoom = 1;
  textScale = 1;

  /** Returns the new mark, for the caller to adjust. */
  add(look: Readonly<Look>, x: number, y: number, width: number, height: number = width): Mark {
    const mark = (this.marks[this.count++] ??= createLook());
    copyLook(look, mark);
    mark.x = x;
    mark.y = y;
    mark.width = width;
    mark.height = height;
    return mark;
  }

  clear(): void {
    this.count = 0;
  }
}
