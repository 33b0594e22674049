import { CAT_COLORS, GOLD } from '../../../../art/palette';
import { mixColors } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { onCircle, TAU } from '../../../../core/geometry';
import { scatter } from '../../../../core/random';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import { upright, viewOf } from '../../../../engine/camera';
import { type CatActor, moodOf, paintCat } from '../../../../engine/cat-actor';
import type { World } from '../../../../engine/world';
import { CENTRE } from '../../../duel';
import { paintTurned, paintUpright, SIDE_COLORS } from '../../../duel-view';
import { eachTile, paintBand, paintSky, paintStars } from '../../../scenery';
import type { IceyImpact } from '../rules/state';
import { COLORS, FLAKE } from './rink-drawings';
import type { Scene } from './scene';
import {
  FIRE,
  IGLOO,
  JUMPER,
  MOUNTAINS,
  PENNANT,
  PINE,
  SNOW_CAT,
  SNOWDRIFT,
} from './winter-drawings';

const POND_RADIUS = 186;
const RAY_SPACING = 22;
const LANTERNS = 22;
const PINE_SPACING = 46;
const FLAKE_SPACING = 20;

/** In the window's terms. Pines keep `clearing` from the middle, and the rest stand along the foot. */
const LANDSCAPES = {
  upright: { horizon: 92, clearing: 104, foot: 560, igloo: 82, fire: 196, snowCat: 252 },
  turned: { horizon: 166, clearing: 236, foot: 446, igloo: -86, fire: 404, snowCat: 452 },
};
type Landscape = typeof LANDSCAPES.upright;

const GROUND = createLook({ layer: Layer.sky, color: COLORS.bank });
const SHADE = createLook({ layer: Layer.sky, shape: 'fade', color: COLORS.night, alpha: 0.6 });
const RAY = createLook({ layer: Layer.sky, shape: 'light', additive: 1 });
const POND = createLook({ layer: Layer.sky, corner: 1e4, color: COLORS.water });
const BANK = createLook({ ...GROUND, corner: 1e4 });
const SHORE = createLook({ ...POND, color: COLORS.shore, fill: 0, stroke: 2, halo: 7, alpha: 0.7 });
const RIPPLE = createLook({ ...POND, color: COLORS.ripple, fill: 0, stroke: 1.3 });

export function paintBackdrop({ match, world, crowd }: Scene, list: DrawList): void {
  const landscape = world.camera.turned ? LANDSCAPES.turned : LANDSCAPES.upright;
  paintUpright(world, (stage) => {
    paintDistance(stage, landscape);
    paintCamp(stage, landscape);
    paintSnowfall(stage);
  });
  paintPond(match, list);
  crowd.forEach((cat, index) => paintSpectator(world, cat, index));
}

function paintDistance(stage: World, { horizon, foot }: Landscape): void {
  const { time, drawList: list } = stage;
  paintSky(stage, COLORS.night, COLORS.dusk, horizon);
  paintStars(stage, 16, horizon - 30);
  eachTile(stage, RAY_SPACING, 0, (ray, x) => {
    const y = horizon - 58 + 13 * Math.sin(ray * 0.55 + time * 0.4);
    const height = 105 + 25 * Math.sin(ray * 1.9 + time * 0.7);
    const color = mixColors(COLORS.aurora, COLORS.violet, 0.5 + 0.5 * Math.sin(ray * 0.3 + 2.6));
    tint(list.add(RAY, x, y, RAY_SPACING * 3.8, height), color, 0.42);
  });
  paintBand(stage, GROUND, horizon, Infinity);
  // Tiles overlap by a hair, lest the sky show between them.
  eachTile(stage, MOUNTAINS.width - 1, 0, (_, x) => {
    paintSprite(list, MOUNTAINS, x, horizon - 22, Layer.sky);
    for (const y of [horizon, foot - 10]) paintSprite(list, SNOWDRIFT, x, y, Layer.sky);
  });
  // Where the pond lies across the horizon, this is its far bank.
  if (horizon > CENTRE.y - POND_RADIUS) list.add(BANK, CENTRE.x, CENTRE.y, POND_RADIUS * 2 + 28);
  paintBand(stage, SHADE, CENTRE.y + POND_RADIUS / 2, Infinity);
}

function paintCamp(stage: World, { horizon, clearing, foot, ...camp }: Landscape): void {
  const { time, drawList: list } = stage;
  eachTile(stage, PINE_SPACING, 0, (index, x) => {
    const [aside, chance] = [Math.abs(x - CENTRE.x), scatter(index + 8)];
    if (aside > clearing)
      paintSprite(list, PINE, x, horizon - 20 + chance * 18, Layer.sky, 0.62 + chance * 0.25);
    if (x < camp.igloo - 54 || x > camp.snowCat + 36)
      paintSprite(list, PINE, x, foot - 22 + chance * 34, Layer.sky, 0.8 + chance * 0.25);
  });
  paintSprite(list, IGLOO, camp.igloo, foot - 2, Layer.sky);
  paintSprite(list, SNOW_CAT, camp.snowCat, foot + 2, Layer.sky, 0.85);
  const fire = { x: camp.fire, y: foot + 10 };
  tint(paintLight(list, fire, 150, Layer.sky), COLORS.amber, 0.3 + 0.03 * Math.sin(time * 5));
  paintSprite(list, FIRE, fire.x, fire.y, Layer.sky).height *= 1 + 0.05 * Math.sin(time * 9);
}

function paintSnowfall(stage: World): void {
  const { time, drawList: list } = stage;
  const { top, bottom } = viewOf(stage);
  eachTile(stage, FLAKE_SPACING, 0, (index, column) => {
    const nearness = 0.5 + scatter(index + 90) / 2;
    const x = column + Math.sin(time * 0.7 + index) * 14;
    const y = top + ((scatter(index + 70) * 1000 + time * nearness * 30) % (bottom - top));
    const flake = paintSprite(list, FLAKE, x, y, Layer.effects, nearness * 0.28);
    tint(flake, COLORS.snow, 0.45).angle = time * 0.5 + index;
  });
}

function paintPond({ world: { time }, rink }: IceyImpact, list: DrawList): void {
  list.add(POND, CENTRE.x, CENTRE.y, POND_RADIUS * 2);
  for (const offset of [0, 1 / 3, 2 / 3]) {
    const spread = (time * 0.14 + offset) % 1;
    list.add(RIPPLE, rink.x, rink.y, (rink.radius + spread * 30) * 2).alpha = 0.8 * (1 - spread);
  }
  list.add(SHORE, CENTRE.x, CENTRE.y, POND_RADIUS * 2);
  for (let index = 0; index < LANTERNS; index++) {
    const at = onCircle(CENTRE, POND_RADIUS + 1, ((index + 0.5) / LANTERNS) * TAU);
    const color = index % 2 ? GOLD : SIDE_COLORS[Number(at.y < CENTRE.y)];
    const glow = 0.8 + 0.2 * Math.sin(time * 2 + index);
    tint(paintLight(list, at, 20, Layer.sky), color, glow).heat = 0.8;
  }
}

/** Each waves the flag of the snowball that it watches. */
function paintSpectator(world: World, cat: CatActor, index: number): void {
  const list = world.drawList;
  const angle = upright(world);
  const cheering = moodOf(cat) === 'joy';
  const isLeft = world.camera.turned ? cat.y > CENTRE.y : cat.x < CENTRE.x;
  const inward = isLeft ? 1 : -1;
  paintTurned(list, cat, angle, () => {
    paintSprite(list, JUMPER, cat.x, cat.y + 21, Layer.sky).color = CAT_COLORS[cat.cat];
    const flag = paintSprite(list, PENNANT, cat.x + inward * 19, cat.y + 20, Layer.sky);
    const wave = Math.sin(world.time * (cheering ? 13 : 2) + index) * (cheering ? 0.4 : 0.12);
    tint(flag, SIDE_COLORS[index % 2], 0.9).angle = inward * 0.5 + wave;
  });
  paintCat(world, { ...cat, angle }, Layer.sky);
}
