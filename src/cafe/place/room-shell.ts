import { slab } from '../../art/patterns';
import { circle, fill, line, place } from '../../art/shapes';
import { PAW_PATH } from '../../art/sprites';
import { viewOf } from '../../engine/camera';
import type { World } from '../../engine/world';
import { eachTile } from '../scenery';
import {
  across,
  paintBox,
  paintFairyLights,
  paintLight,
  paintProp,
  paintRain,
  paintStars,
  paintWash,
} from './brush';
import { FERN } from './floor-props';
import { PASTEL } from './pastels';
import { plant, prop, rect, solid } from './prop';
import { ARCADE, type Layout } from './spots';
import { PANE } from './wall-props';

const { cream, peach, rose, mint, butter, oak, walnut, plum, night, lamp } = PASTEL;

/** Heights in the field. In an upright window the cabinets stand on the gallery. */
const GALLERY = 166;
const WALL = 180;
const DADO = 388;
const FLOOR = 448;
const STRING_OF_LIGHTS = 180;
/** How far apart things hang on the walls beyond the stage, and under the roof. */
const BAY = 130;

const LANTERN = prop(rect(0, 0, 40, 44), [
  solid('M20 8C-6 8 -6 40 20 40 46 40 46 8 20 8Z', butter),
  line('M20 8C8 14 8 34 20 40 32 34 32 14 20 8', peach, 1.4),
  solid(slab(13, 3, 14, 6) + slab(13, 38, 14, 5), walnut),
]).drawing;

const PICTURE = prop(rect(0, 0, 64, 130), [
  solid(slab(4, 0, 56, 64, 5), oak),
  solid(slab(9, 5, 46, 54, 3), mint),
  fill(place(PAW_PATH, 32, 33, 1.1), plum),
  fill(circle(47, 13, 3), cream),
  ...plant(18, 122, 0.9, rose),
  solid(slab(36, 108, 16, 14, 4), cream),
  solid(slab(0, 122, 64, 6), oak),
]).drawing;

/** Walls, floor and roof, as far as the window shows. */
export function paintShell(world: World, layout: Layout): void {
  paintWash(world, across(world, undefined, GALLERY), 0x3a2c60, 0x7c5f98);
  paintWash(world, across(world, WALL, FLOOR), 0x94688e, 0xcf979a);
  eachTile(world, 30, 0, (_, x) =>
    paintBox(world, rect(x - 9, WALL, 14, DADO - WALL), cream, 0.07),
  );
  paintBox(world, across(world, DADO, FLOOR), 0x8d6a94);
  paintBox(world, across(world, DADO, DADO + 4), peach);
  paintWash(world, across(world, FLOOR), 0xa8766e, 0x613f56);
  for (let y = FLOOR, gap = 15; y < viewOf(world).bottom; y += gap, gap += 3)
    paintBox(world, across(world, y, y + 1.2), plum, 0.3);
  paintBox(world, across(world, GALLERY, WALL), oak);
  paintBox(world, across(world, WALL - 3, WALL + 2), walnut);

  paintWash(world, PANE, night, 0x6058a8);
  paintStars(world, { ...PANE, height: 60 }, 12);
  paintRain(world, rect(128, 212, 106, 92), 14);

  paintLanterns(world, layout);
  paintSideWalls(world, layout);
  if (layout.stage.width > ARCADE.left) paintTiers(world, layout);
  eachTile(world, STRING_OF_LIGHTS, 0, (index) => {
    const [from, to] = [index, index + 1].map((end) => ({ x: end * STRING_OF_LIGHTS, y: 172 }));
    paintFairyLights(world, from, to, 16);
  });
}

/** They hang down to the top of the stage, wherever the window leaves room over it. */
function paintLanterns(world: World, { stage }: Layout): void {
  const { top } = viewOf(world);
  eachTile(world, BAY, 0, (index, middle) => {
    const at = { x: middle - 15, y: stage.y - (index % 2 ? 34 : 16) };
    if (at.y - top < LANTERN.height) return;
    paintBox(world, rect(at.x - 0.7, top, 1.4, at.y - top), plum);
    paintProp(world, { drawing: LANTERN, ...at }).angle = Math.sin(world.time + index) * 0.04;
    paintLight(world, at, 130, lamp, 0.3);
  });
}

function paintSideWalls(world: World, { stage }: Layout): void {
  const { left, right } = viewOf(world);
  for (let reach = BAY * 0.42; reach < Math.max(-left, right - stage.width); reach += BAY)
    for (const x of [-reach, stage.width + reach]) {
      paintProp(world, { drawing: PICTURE, x, y: 284 });
      paintProp(world, { ...FERN, x, y: FLOOR - 8 });
    }
}

/** The shelf under the upper cabinets, and the stand under the lower ones. */
function paintTiers(world: World, { stage }: Layout): void {
  const [left, width] = [ARCADE.left - 8, stage.width - ARCADE.left + 8];
  const [upper, lower] = ARCADE.feet;
  paintBox(world, rect(left, upper, width, lower - upper), plum, 0.75);
  for (const foot of ARCADE.feet) {
    paintBox(world, rect(left, foot, width, 9), oak);
    paintBox(world, rect(left, foot + 9, width, 4), walnut);
  }
}
