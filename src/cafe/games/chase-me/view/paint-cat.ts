import { coatOf } from '../../../../art/coat';
import { GOLD } from '../../../../art/palette';
import { square } from '../../../../art/patterns';
import { ellipse, fill, line, pair, tube } from '../../../../art/shapes';
import { CROWN } from '../../../../art/sprites';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { distance, easeOut, headingTo, lerp, onCircle, TAU } from '../../../../core/geometry';
import { paintLight, paintLine, paintSprite, tint } from '../../../../engine/brush';
import { paintCat } from '../../../../engine/cat-actor';
import { paintTrail } from '../../../../engine/trail';
import { hasWon } from '../rules/state';
import { CAT } from '../rules/tuning';
import { COLORS } from './colors';
import { FACE_SIZE, type Night } from './night';

const COAT = coatOf(COLORS.cat);
/** Seen from above, running down. */
const BODY = square(32, [
  ...tube(ellipse(0, 0, 9.5, 13), COAT.neon, 1.5, COAT.fur),
  line(pair('M9 -2L4 -3M7.5 -7L3 -7.5M9 3L5 2'), COLORS.lamp, 1.5),
]);
const FOOT = square(10, [fill(ellipse(0, 0, 3, 3.8), COLORS.flour)]);
const TAIL = createLook({ layer: Layer.effects, corner: 1e4 });
const RING = createLook({ layer: Layer.floor, corner: 1e4, fill: 0.08, stroke: 1.4, halo: 3 });

const TAIL_WIDTH = 4;
const STRIDE = 9;
const HOT_STREAK = 3;
const LOOM_STEPS = 25;

export function paintRunner(kitchen: Night, list: DrawList): void {
  const { world, cat, face, trail, lives, streak, stepsAfter } = kitchen;
  tint(paintLight(list, cat, 120, Layer.floor), COLORS.flour, 0.22);
  if (streak >= HOT_STREAK) paintTrail(list, trail, GOLD, 20, 0.4);
  if (lives > 0 && distance(cat, cat.aim) > CAT.margin)
    tint(list.add(RING, cat.aim.x, cat.aim.y, 9), COLORS.cat, 0.7);
  if (lives > 0 && cat.mercy > 0)
    tint(list.add(RING, cat.x, cat.y, 44 + 26 * (cat.mercy / CAT.mercySeconds)), COLORS.flour);
  paintBody(kitchen, list);

  // Once it is over, the face looms large enough to read.
  const size = FACE_SIZE * (1 + easeOut(Math.min(1, stepsAfter / LOOM_STEPS)));
  paintCat(world, { ...face, x: cat.x, y: cat.y, size, presence: 0.6 }, Layer.effects);
  if (hasWon(kitchen))
    tint(paintSprite(list, CROWN, cat.x, cat.y - size * 0.43, Layer.effects, size / 85), GOLD);
}

function paintBody({ world, cat, spine, run }: Night, list: DrawList): void {
  const [hips] = spine;
  const heading = headingTo(hips, cat);
  const middle = { x: lerp(cat.x, hips.x, 0.65), y: lerp(cat.y, hips.y, 0.65) };

  let from = hips;
  for (let index = 1; index < spine.length; index++) {
    const wag = Math.sin(world.time * 7 - index * 0.8) * index * 0.9;
    const to = onCircle(spine[index], wag, heading + TAU / 4);
    const bone = paintLine(list, TAIL, from, to, TAIL_WIDTH);
    tint(bone, index % 2 ? COAT.neon : COLORS.lamp, 0.9).height += TAIL_WIDTH;
    from = to;
  }
  for (const side of [-1, 1]) {
    const swing = Math.sin(run / STRIDE) * side * 0.45;
    const foot = onCircle(middle, 13, heading + side * (2.1 + swing * side));
    paintSprite(list, FOOT, foot.x, foot.y, Layer.effects).angle = heading - TAU / 4;
  }
  paintSprite(list, BODY, middle.x, middle.y, Layer.effects).angle = heading - TAU / 4;
}
