import { GOLD } from '../../../art/palette';
import { mixColors } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { onCircle, TAU } from '../../../core/geometry';
import { scatter } from '../../../core/random';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import { FIELD } from '../../game';
import { BLEED, paintBand, paintSky, paintStars } from '../../scenery';
import { COLORS, SIDE_COLORS } from './colors';
import { paintCrowd } from './crowd';
import { FLAKE } from './rink-drawings';
import type { IceyImpact } from './state';
import { CENTRE } from './tuning';
import { FIRE, IGLOO, MOUNTAINS, PINE, SNOW_CAT, SNOWDRIFT } from './winter-drawings';

const HORIZON = 92;
const POND_RADIUS = 186;
const AURORA_RAYS = 22;
const LANTERNS = 22;
const SNOWFLAKES = 18;
const CAMPFIRE = { x: 196, y: 570 };
const PINES = [
  [14, 74, 0.75],
  [290, 88, 0.8],
  [346, 70, 0.7],
  [12, 528, 0.85],
  [346, 540, 1],
  [310, 568, 0.9],
] as const;

const GROUND = createLook({ layer: Layer.sky, color: COLORS.bank });
const SHADE = createLook({ layer: Layer.sky, shape: 'fade', color: COLORS.night, alpha: 0.6 });
const RAY = createLook({ layer: Layer.sky, shape: 'light', additive: 1 });
const POND = createLook({ layer: Layer.sky, corner: 1e4, color: COLORS.water });
const SHORE = createLook({ ...POND, color: COLORS.shore, fill: 0, stroke: 2, halo: 7, alpha: 0.7 });
const RIPPLE = createLook({ ...POND, color: COLORS.ripple, fill: 0, stroke: 1.3 });

export function paintBackdrop(match: IceyImpact, list: DrawList): void {
  const { world } = match;
  paintSky(world, COLORS.night, COLORS.dusk, HORIZON);
  paintStars(world, 16, HORIZON - 30);
  paintAurora(list, world.time);
  paintSprite(list, MOUNTAINS, CENTRE.x, HORIZON - 18, Layer.sky);
  paintBand(world, GROUND, HORIZON, FIELD.height + BLEED);
  paintSprite(list, SNOWDRIFT, CENTRE.x, HORIZON, Layer.sky);
  paintBand(world, SHADE, CENTRE.y + POND_RADIUS / 2, FIELD.height + BLEED);
  paintPond(match, list);
  paintCamp(list, world.time);
  paintCrowd(world, match.crowd);
}

function paintAurora(list: DrawList, time: number): void {
  const width = FIELD.width / AURORA_RAYS;
  for (let ray = 0; ray < AURORA_RAYS; ray++) {
    const y = 30 + 13 * Math.sin(ray * 0.42 + time * 0.4);
    const height = 105 + 25 * Math.sin(ray * 1.9 + time * 0.7);
    const color = mixColors(COLORS.aurora, COLORS.violet, 0.5 + 0.5 * Math.sin(ray * 0.22 + 2.6));
    tint(list.add(RAY, (ray + 0.5) * width, y, width * 4.2, height), color, 0.4);
  }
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

function paintCamp(list: DrawList, time: number): void {
  for (const [x, y, scale] of PINES) paintSprite(list, PINE, x, y, Layer.sky, scale);
  paintSprite(list, IGLOO, 82, 558, Layer.sky);
  paintSprite(list, SNOW_CAT, 252, 562, Layer.sky, 0.85);
  tint(paintLight(list, CAMPFIRE, 150, Layer.sky), COLORS.amber, 0.3 + 0.03 * Math.sin(time * 5));
  paintSprite(list, FIRE, CAMPFIRE.x, CAMPFIRE.y, Layer.sky).height *=
    1 + 0.05 * Math.sin(time * 9);
}

export function paintSnowfall({ world: { time } }: IceyImpact, list: DrawList): void {
  for (let index = 0; index < SNOWFLAKES; index++) {
    const nearness = 0.5 + scatter(index + 90) / 2;
    const x = scatter(index + 50) * FIELD.width + Math.sin(time * 0.7 + index) * 14;
    const y = ((scatter(index + 70) + time * nearness * 0.05) % 1) * (FIELD.height + 20) - 10;
    const flake = paintSprite(list, FLAKE, x, y, Layer.effects, nearness * 0.28);
    tint(flake, COLORS.snow, 0.45).angle = time * 0.5 + index;
  }
}
