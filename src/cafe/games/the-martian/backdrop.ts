import { type Color, mixColors } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { scatter } from '../../../core/random';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import type { World } from '../../../engine/world';
import { FIELD } from '../../game';
import { eachTile, paintBand, paintSky, paintStars } from '../../scenery';
import { INK } from './drawings';
import { colorAt, regionAt } from './regions';
import { LANDMARKS, MOON, RANGE, RANGE_GREY } from './scenery-drawings';
import type { Martian } from './state';

const HORIZON = 330;
const RANGES = [
  { parallax: 0.05, scale: 1.7, foot: 325, shade: 0 },
  { parallax: 0.11, scale: 1.2, foot: 360, shade: 0.35 },
] as const;
const SKYLINE = { parallax: 0.24, spacing: 190, foot: 430 } as const;
const MOONS = [
  { x: 270, y: 96, scale: 1.25, parallax: 0.012 },
  { x: 92, y: 168, scale: 0.5, parallax: 0.005 },
] as const;
const MOONLIGHT: Color = 0xd8a8ff;
const MOON_MARGIN = 50;
const WIND = { spacing: 60, parallax: 1.4, top: 190, depth: 260 } as const;
/** Sunsets on Mars are blue. */
const SUN = { x: 284, y: 274, color: 0x4f7cff } as const;

const PLAIN = createLook({ layer: Layer.sky });
const MIST = createLook({ layer: Layer.sky, shape: 'fade' });
const DISC = createLook({
  layer: Layer.sky,
  corner: 1e4,
  fill: 0.55,
  stroke: 2,
  halo: 6,
  heat: 0.7,
});

export function paintBackdrop({ world, rover }: Martian, list: DrawList): void {
  const haze = colorAt(rover.x, 'haze');
  const rim = colorAt(rover.x, 'rim');
  paintSky(world, colorAt(rover.x, 'sky'), haze, HORIZON);
  paintStars(world, 20, 230, 0.003);
  paintHeavens(world, list, mixColors(rim, MOONLIGHT, 0.7));

  for (const { parallax, scale, foot, shade } of RANGES) {
    const color = mixColors(haze, INK, shade);
    const y = foot - (RANGE.height * scale) / 2;
    paintBand(world, PLAIN, foot - 2, SKYLINE.foot).color = mixColors(0, color, RANGE_GREY);
    eachTile(world, RANGE.width * scale - 1, parallax, (_, x) => {
      tint(paintSprite(list, RANGE, x, y, Layer.sky, scale), color);
    });
  }

  eachTile(world, SKYLINE.spacing, SKYLINE.parallax, (index, x) => {
    const reachedAt = (index * SKYLINE.spacing - FIELD.width / 2) / SKYLINE.parallax;
    const drawing = LANDMARKS[regionAt(reachedAt)][index & 1];
    const scale = 0.85 + scatter(index) * 0.2;
    const y = SKYLINE.foot - (drawing.height * scale) / 2;
    tint(paintSprite(list, drawing, x, y, Layer.sky, scale), mixColors(haze, rim, 0.6));
  });
  const dusk = mixColors(haze, INK, 0.78);
  paintBand(world, MIST, SKYLINE.foot - 50, SKYLINE.foot).color = dusk;
  paintBand(world, PLAIN, SKYLINE.foot - 1, FIELD.height).color = dusk;
  paintWind(world, list, rim);
}

/** Dust that streams by faster than the ground, to give a sense of speed. */
function paintWind(world: World, list: DrawList, color: Color): void {
  if (world.calm) return;
  eachTile(world, WIND.spacing, WIND.parallax, (index, x) => {
    const y = WIND.top + scatter(index) * WIND.depth;
    tint(paintLight(list, { x, y }, WIND.spacing, Layer.sky), color, 0.45).height = 2.5;
  });
}

function paintHeavens({ camera: { scroll } }: World, list: DrawList, moonlight: Color): void {
  const sun = { x: scroll.x + SUN.x, y: SUN.y };
  tint(paintLight(list, sun, 250, Layer.sky), SUN.color, 0.35);
  tint(list.add(DISC, sun.x, sun.y, 96), SUN.color, 0.6);

  const orbit = FIELD.width + 2 * MOON_MARGIN;
  for (const { x, y, scale, parallax } of MOONS) {
    const across = (x + MOON_MARGIN - scroll.x * parallax) / orbit;
    const left = (across - Math.floor(across)) * orbit - MOON_MARGIN;
    const moon = paintSprite(list, MOON, scroll.x + left, y, Layer.sky, scale);
    tint(moon, moonlight).angle = x + scroll.x * parallax * 0.01;
  }
}
