import { slab } from '../../art/patterns';
import { circle, ellipse, line } from '../../art/shapes';
import { type Color, mixColors } from '../../core/color';
import type { Drawing } from '../../core/drawing';
import type { Card } from '../game';
import { RUG, CUSHION, FERN, YARN, TABLE } from './floor-props';
import { mural, squared } from './mural';
import { PASTEL } from './pastels';
import { prop, rect, solid } from './prop';
import { CABINET } from './spots';
import { CHALKBOARD, BOOKCASE, JUKEBOX, WINDOW, LAMP, COUNTER, APRON, MACHINE } from './wall-props';

const { cream, rose, walnut, plum, night } = PASTEL;
const ALONG_THE_WALL = [WINDOW, BOOKCASE, CHALKBOARD, JUKEBOX, LAMP, COUNTER, APRON, MACHINE];
const ON_THE_FLOOR = [RUG, CUSHION, FERN, YARN, TABLE];

/** All that stands still in the room. */
export const FURNITURE = mural([...ALONG_THE_WALL, ...ON_THE_FLOOR]);

/** Its title and best score are the page's own text. */
export interface Cabinet {
  readonly body: Drawing;
  readonly color: Color;
  readonly emblem: Drawing;
}

export function cabinetOf({ color, emblem }: Card): Cabinet {
  const paint = mixColors(color, cream, 0.6);
  const { drawing } = prop(rect(0, 0, CABINET.width, CABINET.height), [
    solid('M6 14L7 0 22 8 61 8 76 0 77 14Z', paint),
    solid(slab(4, 30, 75, 118, 4), mixColors(paint, plum, 0.22)),
    solid(slab(0, 8, 83, 36, 6), paint),
    solid(slab(10, 48, 63, 54, 7), night),
    solid('M6 104L77 104 83 118 0 118Z', paint),
    line('M24 112L22 103', plum, 2.4),
    solid(circle(22, 102, 4), rose),
    solid(ellipse(50, 111, 4.5, 3) + ellipse(63, 111, 4.5, 3), walnut),
  ]);
  return { body: drawing, color, emblem: squared(emblem) };
}
