import { mixColors } from '../../../core/color';
import { createLook, Layer } from '../../../core/draw-list';
import { clamp, lerp } from '../../../core/geometry';
import { scatter } from '../../../core/random';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import type { World } from '../../../engine/world';
import { FIELD } from '../../game';
import { BLEED, paintBand, paintSky, paintStars } from '../../scenery';
import type { Walk } from './itinerary';
import { HILLS, LILY, REEDS, STEPPING_STONE } from './lake-drawings';
import { DARK } from './paint-rooms';
import { HORIZON, paintFigure, project, SIGHT } from './perspective';
import { CREAM } from './soft';
import { WALK } from './tuning';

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
const MOTES = 22;
const GLINTS = 12;

const FLAT = createLook({ layer: Layer.sky });
const FADE = createLook({ layer: Layer.sky, shape: 'fade' });
const SUN = createLook({ layer: Layer.sky, corner: 99, color: CREAM });
const VEIL = createLook({ layer: Layer.front, color: DARK });

const shadeOf = (name: keyof typeof COLORS, dawn: number): number =>
  mixColors(COLORS[name][0], COLORS[name][1], dawn);

function paintDistance(world: World, dawn: number): void {
  const { drawList: list, time } = world;
  const sun = { x: FIELD.width / 2, y: HORIZON + lerp(14, -62, dawn) };
  paintSky(world, shadeOf('sky', dawn), shadeOf('horizon', dawn), HORIZON);
  paintStars(world, Math.round(28 * (1 - dawn)), HORIZON * 0.65);
  list.add(SUN, sun.x, sun.y, 64);
  for (let cloud = 0; cloud < 4; cloud++) {
    const at = {
      x: 30 + cloud * 100 + Math.sin(time * 0.07 + cloud) * 30,
      y: 50 + scatter(cloud) * 90,
    };
    tint(paintLight(list, at, 260, Layer.sky), 0xffc4d8, 0.35).height = 30;
  }
  paintSprite(list, HILLS, sun.x, HORIZON - HILLS.height / 2, Layer.sky).color = shadeOf(
    'hills',
    dawn,
  );
  paintBand(world, FLAT, HORIZON, FIELD.height + BLEED).color = shadeOf('shallows', dawn);
  paintBand(world, FADE, HORIZON, FIELD.height - 80).color = shadeOf('deeps', dawn);
  paintBand(world, FLAT, FIELD.height - 81, FIELD.height + BLEED).color = shadeOf('deeps', dawn);
  tint(paintLight(list, sun, 330, Layer.sky), 0xffc088, 0.35);
  for (let glint = 0; glint < GLINTS; glint++) {
    const at = {
      x: sun.x + Math.sin(time * 0.5 + glint * 2.4) * glint * 5,
      y: HORIZON + 2 + glint ** 1.9,
    };
    tint(paintLight(list, at, 130 + glint * 12, Layer.sky), 0xffd0b0, 0.45 - glint * 0.032).height =
      4 + glint / 2;
  }
}

function paintPath(world: World, walk: Walk, dawn: number): void {
  const { drawList: list, time } = world;
  const { y } = walk.cat;
  const end = Math.min(y + SIGHT.ahead, walk.stops[walk.stops.length - 1].y);
  for (let stone = Math.floor(end / STONE_GAP); stone * STONE_GAP > y - SIGHT.behind; stone--) {
    const spot = project(walk, (scatter(stone) - 0.5) * 20, stone * STONE_GAP);
    const mark = paintSprite(list, STEPPING_STONE, spot.x, spot.y, Layer.floor, spot.scale * 1.05);
    tint(mark, shadeOf('stones', dawn), spot.alpha).height *= Math.min(1.3, spot.scale * 1.1);
  }
  const farthest = Math.floor((y + SIGHT.ahead) / PLANT_GAP);
  for (let plant = farthest; plant * PLANT_GAP > y - SIGHT.behind; plant--) {
    const aside = (135 + scatter(plant * 3) ** 2 * 260) * (plant % 2 ? 1 : -1);
    const spot = project(walk, aside, plant * PLANT_GAP);
    const isLily = scatter(plant * 5) < 0.55;
    const mark = paintFigure(list, isLily ? LILY : REEDS, spot, 0.8);
    mark.layer = Layer.floor;
    mark.angle = Math.sin(time * 0.6 + plant) * 0.025;
    if (isLily)
      tint(paintLight(list, spot, 110 * spot.scale, Layer.floor), 0xffc9a8, spot.alpha * 0.4);
  }
}

function paintMotes({ drawList: list, time }: World): void {
  for (let mote = 0; mote < MOTES; mote++) {
    const risen = (scatter(mote + 40) + time * 0.018) % 1;
    const x = scatter(mote + 80) * FIELD.width + Math.sin(time * 0.4 + mote) * 12;
    const light = paintLight(list, { x, y: (1 - risen) * 520 }, 8 + (mote % 3) * 4, Layer.effects);
    tint(light, 0xffe9c0, Math.sin(risen * Math.PI) * 0.8).heat = 1;
  }
}

export function paintLake(world: World, walk: Walk): void {
  const dawn = clamp(walk.cat.y / (WALK.firstStop + WALK.length), 0, 1);
  paintDistance(world, dawn);
  paintPath(world, walk, dawn);
  paintMotes(world);
  if (walk.clock < WALK.dawnSeconds)
    paintBand(world, VEIL, -BLEED, FIELD.height + BLEED).alpha = 1 - walk.clock / WALK.dawnSeconds;
}
