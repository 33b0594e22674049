import { GOLD } from '../../../art/palette';
import { createLook, type DrawList, Layer, type Mark } from '../../../core/draw-list';
import type { Drawing } from '../../../core/drawing';
import type { Point } from '../../../core/geometry';
import { between, createRandom } from '../../../core/random';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import { moodOf, paintCat } from '../../../engine/cat-actor';
import type { World } from '../../../engine/world';
import { FIELD } from '../../game';
import { paintSky, paintStars } from '../../scenery';
import { COLORS } from './colors';
import { CAT_PAW, FENCE, FERN, FLOWERS, HEDGE, MOON, TREE, TUFT } from './garden-drawings';
import type { Garden } from './state';
import { HITS_PER_LEVEL } from './tuning';

const HORIZON = 186;
const MIDDLE = FIELD.width / 2;
const THIRDS = [60, 180, 300];
const HITS_PER_FLOWER = 4;
/** Where along the hedge each flower opens: evenly over it, whatever the score. */
const FLOWER_XS = [62, 298, 142, 218, 14, 346, 102, 258, 180, 38, 322, 122, 238, 82, 278, 161, 199];

const BOX = createLook({ layer: Layer.sky });
const BULB = createLook({ layer: Layer.sky, corner: 1e4 });

function sprinkle(count: number, top: number, bottom: number): Point[] {
  const random = createRandom(count);
  return Array.from({ length: count }, (_, index) => ({
    x: ((index + random()) / count) * FIELD.width,
    y: between(random, top, bottom),
  }));
}

const TUFTS = sprinkle(34, HORIZON + 30, FIELD.height - 8);
const FIREFLIES = sprinkle(11, HORIZON, FIELD.height - 30);

function stamp(list: DrawList, drawing: Drawing, x: number, y: number, scale = 1): Mark {
  return paintSprite(list, drawing, x, y, Layer.sky, scale);
}

export function paintBackdrop(garden: Garden, list: DrawList): void {
  paintNight(garden.world, list);
  paintCat(garden.world, garden.cat, Layer.sky);
  for (const x of THIRDS) stamp(list, FENCE, x, HORIZON - 30);
  paintPaws(garden, list);
  paintFairyLights(list, garden.score);
  paintLawn(list, garden.world.time);
  paintFlowers(garden, list);
}

function glow(list: DrawList, at: Point, size: number, color: number, alpha: number): Mark {
  return tint(paintLight(list, at, size, Layer.sky), color, alpha);
}

function paintNight(world: World, list: DrawList): void {
  paintSky(world, COLORS.night, COLORS.dusk, HORIZON);
  paintStars(world, 26, 110);
  glow(list, { x: 56, y: 48 }, 190, COLORS.moon, 0.22);
  stamp(list, MOON, 56, 48, 0.85);
  stamp(list, TREE, 14, 132, 0.8);
  stamp(list, TREE, 346, 134, 0.9);
}

/** The cat leans on the fence, and waves both paws when it cheers. */
function paintPaws({ cat, world }: Garden, list: DrawList): void {
  const cheering = moodOf(cat) === 'joy';
  for (const side of [-1, 1]) {
    const lift = cheering ? 26 + side * 7 * Math.sin(world.time * 14) : 0;
    const paw = stamp(list, CAT_PAW, cat.x + side * (42 + lift * 0.7), HORIZON - 54 - lift);
    paw.angle = side * lift * 0.015;
  }
}

/** Each hit lights a bulb, and a full string is a level. */
function paintFairyLights(list: DrawList, score: number): void {
  for (let index = 0; index < HITS_PER_LEVEL; index++) {
    const at = { x: ((index + 0.5) * FIELD.width) / HITS_PER_LEVEL, y: HORIZON - 32 };
    const lit = index < score % HITS_PER_LEVEL;
    list.add(BULB, at.x, at.y, 7, 9).color = lit ? GOLD : COLORS.fence;
    if (lit) glow(list, at, 38, COLORS.amber, 0.6);
  }
}

function paintLawn(list: DrawList, time: number): void {
  const depth = FIELD.height - HORIZON + 20;
  list.add(BOX, MIDDLE, HORIZON + depth / 2, FIELD.width + 40, depth).color = COLORS.lawn;
  glow(list, { x: 130, y: 300 }, 520, COLORS.stem, 0.3);
  for (const x of THIRDS) stamp(list, HEDGE, x, HORIZON - 4);
  for (const { x, y } of TUFTS) stamp(list, TUFT, x, y, 0.4 + y / FIELD.height / 2).alpha = 0.7;
  stamp(list, FERN, 6, FIELD.height - 22).angle = 0.4;
  stamp(list, FERN, FIELD.width - 6, FIELD.height - 22).angle = -0.5;
  FIREFLIES.forEach(({ x, y }, index) => {
    const at = { x: x + 22 * Math.sin(time * 0.4 + index), y: y + 16 * Math.sin(time * 0.6 + x) };
    glow(list, at, 13, COLORS.lime, 0.45 + 0.35 * Math.sin(time * 1.7 + y)).heat = 0.8;
  });
}

/** The garden blooms as the score grows. */
function paintFlowers({ score, world }: Garden, list: DrawList): void {
  FLOWER_XS.slice(0, 2 + Math.floor(score / HITS_PER_FLOWER)).forEach((x, index) => {
    const flower = stamp(list, FLOWERS[index % FLOWERS.length], x, HORIZON + (x % 7) - 2, 0.85);
    flower.angle = 0.1 * Math.sin(world.time * 1.2 + x);
  });
}
