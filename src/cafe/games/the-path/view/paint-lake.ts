import { mixColors } from '../../../../core/color';
import { createLook, type DrawList, Layer, type Mark } from '../../../../core/draw-list';
import type { Drawing } from '../../../../core/drawing';
import { clamp, lerp, type Point } from '../../../../core/geometry';
import { scatter } from '../../../../core/random';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import { viewOf } from '../../../../engine/camera';
import type { World } from '../../../../engine/world';
import { FIELD } from '../../../game';
import { eachTile, paintBand, paintSky, paintStars } from '../../../scenery';
import type { Walk } from '../rules/afterlife';
import { WALK } from '../rules/tuning';
import { CREAM, FOOT, HILLS, LILY, REEDS, STEPPING_STONE } from './lake-drawings';
import { DARK } from './paint-dungeon';

const HORIZON = 175;
/** Where the cat's feet are, well clear of the captions. */
const CAT_LINE = 410;
/** How far behind the cat the eye is, and how far ahead and behind things can be seen. */
const EYE = 250;
const SIGHT = { ahead: 1000, behind: 125 } as const;

export interface Spot extends Point {
  readonly scale: number;
  /** Things come out of the mist and go back into it. */
  readonly alpha: number;
}

const bendAt = (along: number): number => Math.sin(along / 170) * 30;
/** Each colour as the walk begins and as it ends: the sun comes up on the way. */
const COLORS = {
  sky: [0x1c1a58, 0x5f74cc],
  horizon: [0xc080b8, 0xffbf9c],
  shallows: [0x6f58a8, 0xa878b0],
  deeps: [0x14164a, 0x2c3080],
  hills: [0x33287a, 0x634c9e],
  stones: [0x8a80c8, 0xb9a2d0],
} as const;
const STONE_GAP = 36;
const PLANT_GAP = 46;
const BEDS = { count: 5, width: 330 };
const MOTE_GAP = 17;
const GLINTS = 12;
const FLAT = createLook({ layer: Layer.sky });
const FADE = createLook({ layer: Layer.sky, shape: 'fade' });
const SUN = createLook({ layer: Layer.sky, corner: 99, color: CREAM });
const VEIL = createLook({ layer: Layer.front, color: DARK });

/** Where a place on the path lies in the field. */
export function project({ cat }: Walk, aside: number, along: number): Spot {
  const ahead = Math.max(along - cat.y, -SIGHT.behind);
  const scale = EYE / (EYE + ahead);
  return {
    x: FIELD.width / 2 + (aside + bendAt(along) - bendAt(cat.y)) * scale,
    y: HORIZON + (CAT_LINE - HORIZON) * scale,
    scale,
    alpha: clamp(Math.min((SIGHT.ahead - ahead) / 600, (ahead + SIGHT.behind) / 30), 0, 1),
  };
}

/** Stands a figure on a spot. */
export function paintFigure(list: DrawList, drawing: Drawing, spot: Spot, size: number): Mark {
  const scale = spot.scale * size;
  const mark = paintSprite(list, drawing, spot.x, spot.y - FOOT * scale, Layer.pieces, scale);
  mark.alpha = spot.alpha;
  return mark;
}

const shadeOf = (name: keyof typeof COLORS, dawn: number): number =>
  mixColors(COLORS[name][0], COLORS[name][1], dawn);

function paintDistance(world: World, dawn: number): void {
  const { drawList: list, time } = world;
  const sun = { x: FIELD.width / 2, y: HORIZON + lerp(14, -62, dawn) };
  paintSky(world, shadeOf('sky', dawn), shadeOf('horizon', dawn), HORIZON);
  const firstStar = list.count;
  paintStars(world, 28, HORIZON * 0.65);
  for (const star of list.marks.slice(firstStar, list.count)) star.alpha *= 1 - dawn;
  list.add(SUN, sun.x, sun.y, 64);
  eachTile(world, 100, 0, (cloud, x) => {
    const at = { x: x + Math.sin(time * 0.07 + cloud) * 30, y: 50 + scatter(cloud) * 90 };
    tint(paintLight(list, at, 260, Layer.sky), 0xffc4d8, 0.35).height = 30;
  });
  eachTile(world, FIELD.width, 0, (_, x) => {
    const scale = FIELD.width / HILLS.width;
    const y = HORIZON - (HILLS.height * scale) / 2;
    paintSprite(list, HILLS, x, y, Layer.sky, scale).color = shadeOf('hills', dawn);
  });
  paintBand(world, FLAT, HORIZON, FIELD.height - 80).color = shadeOf('shallows', dawn);
  paintBand(world, FADE, HORIZON, FIELD.height - 80).color = shadeOf('deeps', dawn);
  paintBand(world, FLAT, FIELD.height - 81, Infinity).color = shadeOf('deeps', dawn);
  tint(paintLight(list, sun, 330, Layer.sky), 0xffc088, 0.35);
  for (let glint = 0; glint < GLINTS; glint++) {
    const x = sun.x + Math.sin(time * 0.5 + glint * 2.4) * glint * 5;
    const light = paintLight(
      list,
      { x, y: HORIZON + 2 + glint ** 1.9 },
      130 + glint * 12,
      Layer.sky,
    );
    tint(light, 0xffd0b0, 0.45 - glint * 0.032).height = 4 + glint / 2;
  }
}

function paintPath(world: World, walk: Walk, dawn: number): void {
  const { drawList: list } = world;
  const { y } = walk.cat;
  const end = Math.min(y + SIGHT.ahead, walk.stops[walk.stops.length - 1].y);
  for (let stone = Math.floor(end / STONE_GAP); stone * STONE_GAP > y - SIGHT.behind; stone--) {
    const spot = project(walk, (scatter(stone) - 0.5) * 20, stone * STONE_GAP);
    const mark = paintSprite(list, STEPPING_STONE, spot.x, spot.y, Layer.floor, spot.scale * 1.05);
    tint(mark, shadeOf('stones', dawn), spot.alpha).height *= Math.min(1.3, spot.scale * 1.1);
  }
}

/** Beds of plants lie side by side on both hands, as far out as the window shows. */
function paintPlants(world: World, walk: Walk): void {
  const { drawList: list, time } = world;
  const { left, right } = viewOf(world);
  const farthest = Math.floor((walk.cat.y + SIGHT.ahead) / PLANT_GAP);
  for (let row = farthest; row * PLANT_GAP > walk.cat.y - SIGHT.behind; row--)
    for (let bed = 0; bed < BEDS.count; bed++) {
      const plant = row + bed * 1000;
      const aside = 135 + (bed + scatter(plant * 3) ** 2) * BEDS.width;
      const spot = project(walk, (row + bed) % 2 ? aside : -aside, row * PLANT_GAP);
      if (spot.x < left - 60 * spot.scale || spot.x > right + 60 * spot.scale) break;
      const isLily = scatter(plant * 5) < 0.55;
      const mark = paintFigure(list, isLily ? LILY : REEDS, spot, 0.8);
      mark.layer = Layer.floor;
      mark.angle = Math.sin(time * 0.6 + plant) * 0.025;
      if (isLily)
        tint(paintLight(list, spot, 110 * spot.scale, Layer.floor), 0xffc9a8, spot.alpha * 0.4);
    }
}

function paintMotes(world: World): void {
  const { drawList: list, time } = world;
  eachTile(world, MOTE_GAP, 0, (mote, across) => {
    const risen = (scatter(mote + 40) + time * 0.018) % 1;
    const x = across + Math.sin(time * 0.4 + mote) * 12;
    const light = paintLight(
      list,
      { x, y: (1 - risen) * 520 },
      8 + scatter(mote) * 8,
      Layer.effects,
    );
    tint(light, 0xffe9c0, Math.sin(risen * Math.PI) * 0.8).heat = 1;
  });
}

export function paintLake(world: World, walk: Walk): void {
  const dawn = clamp(walk.cat.y / (WALK.firstStop + WALK.length), 0, 1);
  paintDistance(world, dawn);
  paintPath(world, walk, dawn);
  paintPlants(world, walk);
  paintMotes(world);
  if (walk.clock < WALK.dawnSeconds)
    paintBand(world, VEIL, -Infinity, Infinity).alpha = 1 - walk.clock / WALK.dawnSeconds;
}
