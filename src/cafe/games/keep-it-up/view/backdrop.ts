import { mixColors } from '../../../../core/color';
import { createLook, DrawList, Layer } from '../../../../core/draw-list';
import { scatter } from '../../../../core/random';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import { FIELD } from '../../../game';
import { paintSky, paintStars } from '../../../scenery';
import { climbLeftOf } from '../rules/state';
import type { Scene } from './scene';
import { SKIES, type Sky } from './skies';

/** From the far to the near. The nearest keep to the edges, out of the ball's way. */
const DEPTHS = [
  { count: 5, parallax: 0.3, scale: 0.42, alpha: 0.28, inset: 150 },
  { count: 4, parallax: 0.6, scale: 0.7, alpha: 0.36, inset: 56 },
  { count: 3, parallax: 1.1, scale: 1.15, alpha: 0.6, inset: 4 },
];
/** What scrolls comes round again this far outside the field. */
const OFFSTAGE = 80;
const SINK_PER_LEVEL = 80;
const SINK_PER_CLIMB = 380;
const MOONLIGHT = 0xffe9a8;
const MOONSHINE = { x: 180, y: 190 };
const SPECKS = 24;
const CURTAINS = 22;

const SPECK = createLook({ layer: Layer.sky, corner: 1e4, additive: 1 });
const RAY = createLook({ layer: Layer.sky, shape: 'fade', additive: 1 });

export function paintBackdrop(state: Scene, list: DrawList): void {
  const { world, level, progress, welcome } = state;
  const sky = SKIES[level];
  const left = climbLeftOf(state);
  const below = left > 0 ? SKIES[level - 1] : sky;
  const climb = world.calm ? 0 : SINK_PER_CLIMB;
  paintSky(world, mixColors(sky.high, below.high, left), mixColors(sky.low, below.low, left));
  paintStars(world, (left > 0.5 ? below : sky).stars, FIELD.height * 0.8);
  if (left > 0) paintScenery(state, list, below, SINK_PER_LEVEL + (1 - left) * climb, left);
  paintScenery(state, list, sky, progress * SINK_PER_LEVEL - (left * climb) / 3, 1 - left);
  if (welcome > 0) tint(paintLight(list, MOONSHINE, 480, Layer.sky), MOONLIGHT, welcome * 0.18);
  paintWeather(state, list, left > 0.5 ? below : sky);
}

function wrap(value: number, length: number): number {
  const loop = length + 2 * OFFSTAGE;
  return (((value % loop) + loop) % loop) - OFFSTAGE;
}

function paintScenery(state: Scene, list: DrawList, sky: Sky, sunk: number, alpha: number): void {
  const { time } = state.world;
  if (sky.aurora) paintAurora(list, time, sunk, alpha);
  sky.landmarks.forEach(([drawing, x, y, scale, own], index) => {
    const color = mixColors(own, MOONLIGHT, state.welcome);
    if (index === 0) tint(paintLight(list, { x, y: y + sunk }, 460, Layer.sky), color, alpha * 0.4);
    tint(paintSprite(list, drawing, x, y + sunk, Layer.sky, scale), color, alpha);
  });

  for (const depth of DEPTHS)
    for (let index = 0; index < depth.count; index++) {
      const inset = depth.inset * (0.4 + 0.6 * scatter(index + depth.count * 9));
      const x = (index + depth.count) % 2 ? inset : FIELD.width - inset;
      const start = ((index + 0.6) / depth.count) * (FIELD.height + 2 * OFFSTAGE);
      const y = wrap(start + state.travel.y * depth.parallax, FIELD.height);
      const drifter = paintSprite(list, sky.drifter, x, y, Layer.sky, depth.scale);
      tint(drifter, sky.ink, alpha * depth.alpha).angle = Math.sin(time * 0.7 + start) * 0.12;
    }
}

function paintAurora(list: DrawList, time: number, sunk: number, alpha: number): void {
  const width = FIELD.width / CURTAINS;
  for (let index = 0; index < CURTAINS; index++) {
    const hem = 410 + sunk + Math.sin(index * 0.33 + time * 0.6) * 36;
    const height = 190 + Math.sin(index * 1.9 + time) * 50;
    const x = (index + 0.5) * width;
    const color = mixColors(0x20ffa0, 0xb050ff, index / CURTAINS);
    tint(list.add(RAY, x, hem - height / 2, 2, height), color, alpha * 0.3);
    tint(paintLight(list, { x, y: hem - 24 }, 90, Layer.sky), color, alpha * 0.16).height = height;
  }
}

/** In the rush of a climb, the specks are drawn out into lines. */
function paintWeather({ world, travel, rush }: Scene, list: DrawList, { weather, ink }: Sky): void {
  const [width, length, across, down] = weather;
  for (let index = 0; index < SPECKS; index++) {
    const nearness = 0.6 + (index % 3) * 0.3;
    const blown = world.time * nearness;
    const x = wrap(scatter(index + 200) * 1e4 + across * blown, FIELD.width);
    const y = wrap(scatter(index + 300) * 1e4 + down * blown + travel.y * nearness, FIELD.height);
    const speck = list.add(SPECK, x, y, width, length * nearness + rush * 0.06);
    tint(speck, ink, 0.5 * nearness).angle = Math.atan2(-across, down + rush);
  }
}
