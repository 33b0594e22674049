import { CAT_COLORS } from '../../../art/palette';
import type { CatId } from '../../../core/cats';
import { Layer } from '../../../core/draw-list';
import type { Point } from '../../../core/geometry';
import { paintSprite, tint } from '../../../engine/brush';
import { type CatActor, createCatActor, moodOf, paintCat } from '../../../engine/cat-actor';
import type { World } from '../../../engine/world';
import { SIDE_COLORS } from './colors';
import { CENTRE } from './tuning';
import { JUMPER, PENNANT } from './winter-drawings';

const SEATS: readonly (Point & { readonly cat: CatId })[] = [
  { cat: 'pudding', x: 24, y: 138 },
  { cat: 'nova', x: 58, y: 98 },
  { cat: 'sensei', x: 328, y: 128 },
  { cat: 'comet', x: 32, y: 462 },
  { cat: 'pickle', x: 304, y: 500 },
  { cat: 'mango', x: 336, y: 454 },
];
const SIZE = 40;

export function createCrowd(world: World): CatActor[] {
  return SEATS.map((seat) => ({ ...createCatActor(world, seat.cat, 'calm'), ...seat, size: SIZE }));
}

/** Each waves the flag of the snowball that it watches. */
export function paintCrowd(world: World, crowd: readonly CatActor[]): void {
  const list = world.drawList;
  crowd.forEach((cat, index) => {
    const cheering = moodOf(cat) === 'joy';
    const inward = cat.x < CENTRE.x ? 1 : -1;
    paintSprite(list, JUMPER, cat.x, cat.y + 21, Layer.sky).color = CAT_COLORS[cat.cat];
    const flag = paintSprite(list, PENNANT, cat.x + inward * 19, cat.y + 20, Layer.sky);
    const wave = Math.sin(world.time * (cheering ? 13 : 2) + index) * (cheering ? 0.4 : 0.12);
    tint(flag, SIDE_COLORS[index % 2], 0.9).angle = inward * 0.5 + wave;
    paintCat(world, cat, Layer.sky);
  });
}
