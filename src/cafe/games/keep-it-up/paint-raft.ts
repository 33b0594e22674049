import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { onCircle, TAU } from '../../../core/geometry';
import { paintLight, paintLine, paintSprite, tint } from '../../../engine/brush';
import { paintCat } from '../../../engine/cat-actor';
import { BASKET, CLOUD_COLOR, CLOUD_FACE, CLOUD_INSIDE, WICKER } from './raft-drawings';
import type { Climb } from './state';

/** A narrow cloud shrinks its fillers, so that it keeps its lumps. */
const PUFF_SIZES = [22, 25, 28, 33, 28, 25, 22];
const FILLERS = [1, 2, 4, 5];
const FULL_WIDTH = 76;
const DENT_DEPTH = 8;
const RIM = 2;

const ROPE = createLook({ color: WICKER, alpha: 0.8 });
const PUFF_RIM = createLook({ corner: 1e4, color: CLOUD_COLOR, stroke: RIM, halo: 4, heat: 0.6 });
const PUFF = createLook({ corner: 1e4, color: CLOUD_INSIDE });

export function paintRaft(state: Climb, list: DrawList): void {
  const { world, paddle, scene } = state;
  const { cat } = scene;
  const basket = onCircle(cat, 28, cat.angle + TAU / 4);
  for (const side of [-1, 1]) {
    const knot = { x: paddle.x + side * Math.min(paddle.width / 2, 38), y: paddle.y };
    const rim = onCircle(basket, 26, cat.angle - TAU / 4 + side * 1.22);
    paintLine(list, ROPE, knot, rim, 1.2);
  }
  paintCat(world, cat);
  paintSprite(list, BASKET, basket.x, basket.y, Layer.pieces).angle = cat.angle;
  paintCloud(state, list);
}

/** All the rims go down first, so that the insides leave one outline at any width. */
function paintCloud({ world, paddle, scene }: Climb, list: DrawList): void {
  const sagAt = (along: number): number =>
    scene.dent * DENT_DEPTH * Math.max(0.2, 1 - Math.abs(along - scene.dentAt));
  const glow = paintLight(list, paddle, paddle.width * 2 + 60, Layer.floor);
  tint(glow, CLOUD_COLOR, 0.2 + scene.dent * 0.3).height = 90;

  for (const look of [PUFF_RIM, PUFF])
    for (let index = 0; index < PUFF_SIZES.length; index++) {
      const along = (index / (PUFF_SIZES.length - 1)) * 2 - 1;
      const fullness = FILLERS.includes(index) ? Math.min(1, paddle.width / FULL_WIDTH) : 1;
      const size = PUFF_SIZES[index] * fullness;
      const x = paddle.x + (along * paddle.width) / 2;
      const y = paddle.y + 2 + sagAt(along) + Math.sin(world.time * 3 + index) * 0.6;
      const inset = look === PUFF ? RIM * 1.5 : 0;
      list.add(look, x, y, size - inset);
    }
  paintSprite(list, CLOUD_FACE, paddle.x, paddle.y + 3 + sagAt(0), Layer.pieces);
}
