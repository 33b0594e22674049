import { CAT_COLORS } from '../../../art/palette';
import { mixColors } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { paintSprite, tint } from '../../../engine/brush';
import { paintCat } from '../../../engine/cat-actor';
import { FIELD } from '../../game';
import { FORELEG } from './prop-drawings';
import type { Webster } from './state';
import { PAW } from './tuning';

const LEG = { width: 50, below: 46, edge: 3, shade: 0.85 };
const FUR = createLook();

/** The cat that keeps pace below, and its paw when that is raised. */
export function paintStalker({ world, cat, paw }: Webster, list: DrawList): void {
  paintCat(world, cat);
  if (paw.y >= PAW.rest) return;
  const color = CAT_COLORS[cat.cat];
  const top = paw.y + LEG.below;
  const middle = top + FIELD.height / 2;
  list.add(FUR, paw.x, middle, LEG.width + LEG.edge, FIELD.height).color = color;
  const inside = list.add(FUR, paw.x, middle, LEG.width - LEG.edge, FIELD.height);
  inside.color = mixColors(color, 0, LEG.shade);
  tint(paintSprite(list, FORELEG, paw.x, paw.y, Layer.pieces), color);
}
