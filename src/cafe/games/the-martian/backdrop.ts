import { mixColors, WHITE } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { scatter } from '../../../core/random';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import type { World } from '../../../engine/world';
import { FIELD } from '../../game';
import { BLEED, paintBand, paintSky, paintStars } from '../../scenery';
import { INK } from './drawings';
import { colorAt, regionAt } from './regions';
import { LANDMARKS, MOON, RANGE } from './scenery-drawings';
import type { Martian } from './state';

const HORIZON = 330;
const RANGES = [
  { parallax: 0.05, scale: 1.7, foot: 345, shade: 0 },
  { parallax: 0.11, scale: 1.2, foot: 375, shade: 0.3 },
] as const;
const SKYLINE = { parallax: 0.24, spacing: 190, foot: 430 } as const;
const MOONS = [
  { x: 270, y: 96, scale: 1.25, parallax: 0.012 },
  { x: 92, y: 168, scale: 0.5, parallax: 0.005 },
] as const;
const MOON_MARGIN = 50;
/** The sun is small and blue, as it is at dusk on Mars. */
const SUN = { x: 205, y: 240, color: 0x8fc8ff } as const;

const PLAIN = createLook({ layer: Layer.sky });
const MIST = createLook({ layer: Layer.sky, shape: 'fade' });
const DISC = createLook({ layer: Layer.sky, corner: 1e4, stroke: 1, halo: 6, heat: 1 });

/** Visits each tile in view, in a row that slides by at `parallax` times the rover's pace. */
export function eachTile(
  { camera: { scroll } }: World,
  width: number,
  parallax: number,
  visit: (index: number, x: number) => void,
): void {
  const slid = scroll.x * parallax;
  const last = Math.floor((slid + FIELD.width + BLEED) / width);
  for (let index = Math.floor((slid - BLEED) / width); index <= last; index++)
    visit(index, scroll.x - slid + (index + 0.5) * width);
}

export function paintBackdrop({ world, rover }: Martian, list: DrawList): void {
  const haze = colorAt(rover.x, 'haze');
  const rim = colorAt(rover.x, 'rim');
  paintSky(world, colorAt(rover.x, 'sky'), haze, HORIZON);
  paintStars(world, 26, 230, 0.003);
  paintHeavens(world, list, mixColors(rim, WHITE, 0.55));

  for (const { parallax, scale, foot, shade } of RANGES)
    eachTile(world, RANGE.width * scale - 1, parallax, (_, x) => {
      const y = foot - (RANGE.height * scale) / 2;
      tint(paintSprite(list, RANGE, x, y, Layer.sky, scale), mixColors(haze, INK, shade));
    });
  paintBand(world, PLAIN, RANGES[1].foot - 1, FIELD.height).color = mixColors(haze, INK, 0.72);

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
}

function paintHeavens({ camera: { scroll } }: World, list: DrawList, moonlight: number): void {
  const sun = { x: scroll.x + SUN.x, y: SUN.y };
  tint(paintLight(list, sun, 190, Layer.sky), SUN.color, 0.4);
  tint(list.add(DISC, sun.x, sun.y, 20), SUN.color, 0.8);

  const orbit = FIELD.width + 2 * MOON_MARGIN;
  for (const { x, y, scale, parallax } of MOONS) {
    const across = (x + MOON_MARGIN - scroll.x * parallax) / orbit;
    const left = (across - Math.floor(across)) * orbit - MOON_MARGIN;
    const moon = paintSprite(list, MOON, scroll.x + left, y, Layer.sky, scale);
    tint(moon, moonlight).angle = x + scroll.x * parallax * 0.01;
  }
}
