import { GOLD } from '../../../art/palette';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import type { Drawing } from '../../../core/drawing';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import { type CatActor, paintCat } from '../../../engine/cat-actor';
import { rivalOf } from '../../duel';
import type { Side } from '../../game';
import { SIDE_COLORS } from './colors';
import { FISH, LANTERN, NET } from './drawings';
import type { NightMaze } from './state';
import { CLOCK } from './tuning';

const RING = createLook({ layer: Layer.veil, corner: 1e4, fill: 0, stroke: 1.6, halo: 3 });
/** The size of cat for which the props are drawn. */
const USUAL_SIZE = 39;

/** Above the darkness, since each stands in its own light. */
export function paintCats(play: NightMaze, list: DrawList): void {
  const { prey } = play.round;
  paintRunner(play, list, prey);
  paintRunner(play, list, rivalOf(prey));
}

function paintRunner({ world, round, cats }: NightMaze, list: DrawList, side: Side): void {
  const cat = cats[side];
  const isPrey = side === round.prey;
  // A ring closes in on each cat, and is gone when it may move.
  const wait = (isPrey ? 0 : CLOCK.headStart) - round.seconds;
  if (wait > 0) tint(list.add(RING, cat.x, cat.y, 36 + wait * 11), SIDE_COLORS[side], 0.8);

  if (!isPrey) paintProp(list, cat, NET, -15, -6, -0.45, 0.72);
  paintCat(world, cat, Layer.veil);
  const lantern = paintProp(list, cat, LANTERN, 15, 9, -0.1, 0.6);
  tint(paintLight(list, lantern, 30, Layer.veil), GOLD, 0.55);
  const hasFish = round.winner === null ? isPrey : round.winner === side;
  if (hasFish) paintProp(list, cat, FISH, -2, 13, 0.15, 0.72);
}

/** Held at a place on the cat, so that it turns and grows with it. */
function paintProp(
  list: DrawList,
  { x, y, angle, size }: CatActor,
  drawing: Drawing,
  right: number,
  down: number,
  lean: number,
  scale: number,
): { x: number; y: number } {
  const growth = size / USUAL_SIZE;
  const cos = Math.cos(angle) * growth;
  const sin = Math.sin(angle) * growth;
  const mark = paintSprite(list, drawing, x, y, Layer.veil, scale * growth);
  mark.x += right * cos - down * sin;
  mark.y += right * sin + down * cos;
  mark.angle = angle + lean;
  return mark;
}
