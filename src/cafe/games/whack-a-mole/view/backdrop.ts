import { GOLD } from '../../../../art/palette';
import { createLook, type DrawList, Layer, type Mark } from '../../../../core/draw-list';
import type { Drawing } from '../../../../core/drawing';
import { lerp, type Point } from '../../../../core/geometry';
import { scatter } from '../../../../core/random';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import { viewOf } from '../../../../engine/camera';
import { moodOf, paintCat } from '../../../../engine/cat-actor';
import type { World } from '../../../../engine/world';
import { FIELD } from '../../../game';
import { eachTile, paintBand, paintSky, paintStars } from '../../../scenery';
import type { Garden } from '../rules/garden';
import { HITS_PER_LEVEL } from '../rules/tuning';
import { COLORS } from './drawings';
import { CAT_PAW, COTTAGE, FENCE, FERN, FLOWERS, HEDGE, MOON, TREE, TUFT } from './garden-drawings';
import type { GardenView } from './poses';

const HORIZON = 186;
const HITS_PER_FLOWER = 4;
/** Where along the hedge each flower opens: evenly over it, whatever the score. */
const FLOWER_XS = [62, 298, 142, 218, 14, 346, 102, 258, 180, 38, 322, 122, 238, 82, 278, 161, 199];
/** Which of the places behind the fence, counted from the field's left edge, have a cottage. */
const COTTAGE_PLACES = [-2, 5];

const LAWN = createLook({ layer: Layer.sky, color: COLORS.lawn });
const BULB = createLook({ layer: Layer.sky, corner: 1e4 });

function stamp(list: DrawList, drawing: Drawing, x: number, y: number, scale = 1): Mark {
  return paintSprite(list, drawing, x, y, Layer.sky, scale);
}

function glow(list: DrawList, at: Point, size: number, color: number, alpha: number): Mark {
  return tint(paintLight(list, at, size, Layer.sky), color, alpha);
}

function isClearOfHoles({ x, y }: Point): boolean {
  return x < -20 || x > FIELD.width + 20 || y > FIELD.height + 16;
}

export function paintBackdrop(view: GardenView, list: DrawList): void {
  const { world } = view;
  paintNight(world, list);
  paintCat(world, view.cat, Layer.sky);
  eachTile(world, FENCE.width, 0, (_, x) => stamp(list, FENCE, x, HORIZON - 30));
  paintPaws(view, list);
  paintFairyLights(list, view.score);
  paintLawn(world, list);
  paintFlowers(view, list);
}

function paintNight(world: World, list: DrawList): void {
  paintSky(world, COLORS.night, COLORS.dusk, HORIZON);
  paintStars(world, 26, 110);
  glow(list, { x: 56, y: 48 }, 190, COLORS.moon, 0.22);
  stamp(list, MOON, 56, 48, 0.85);
  eachTile(world, FENCE.width, 0, (place, x) => {
    if (x > 0 && x < FIELD.width) return;
    const scale = 0.9 + scatter(place) * 0.45;
    if (COTTAGE_PLACES.includes(place)) stamp(list, COTTAGE, x, HORIZON - 92);
    else stamp(list, TREE, x, HORIZON - 34 - 36 * scale, scale);
  });
  stamp(list, TREE, 14, 132, 0.8);
  stamp(list, TREE, 346, 144, 0.8);
}

/** The cat leans on the fence, and waves both paws when it cheers. */
function paintPaws({ cat, world }: GardenView, list: DrawList): void {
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

function paintLawn(world: World, list: DrawList): void {
  const { time } = world;
  const { bottom } = viewOf(world);
  const somewhere = (index: number): number => lerp(HORIZON + 30, bottom, scatter(index));
  paintBand(world, LAWN, HORIZON, Infinity);
  glow(list, { x: 130, y: 300 }, 520, COLORS.stem, 0.3);
  eachTile(world, FENCE.width, 0, (_, x) => stamp(list, HEDGE, x, HORIZON - 4));
  eachTile(world, 12, 0, (index, x) => {
    const y = somewhere(index);
    stamp(list, TUFT, x, y, 0.4 + y / FIELD.height / 2).alpha = 0.7;
  });
  // A border runs along the window's foot, and leaves the moles their lawn.
  eachTile(world, 72, 0, (index, x) => {
    const flower = { x: x + 36, y: bottom - 44 - scatter(index) * 14 };
    if (isClearOfHoles(flower))
      stamp(list, FLOWERS[Math.abs(index) % FLOWERS.length], flower.x, flower.y, 1.2);
    if (isClearOfHoles({ x, y: bottom - 36 }))
      stamp(list, FERN, x, bottom - 36).angle = scatter(index) * 0.4 - 0.2;
  });
  eachTile(world, 36, 0, (index, x) => {
    const y = somewhere(index + 500);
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
