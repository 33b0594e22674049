import { type Color, mixColors } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { clamp, lerp } from '../../../../core/geometry';
import { scatter } from '../../../../core/random';
import { paintLight, paintLine, paintSprite, tint } from '../../../../engine/brush';
import { viewOf } from '../../../../engine/camera';
import type { World } from '../../../../engine/world';
import { FIELD } from '../../../game';
import { eachTile, paintBand, paintSky, paintStars } from '../../../scenery';
import { legAt, regionAt, SEGMENT } from '../rules/terrain';
import { COURSE } from '../rules/tuning';
import { INK } from './drawings';
import type { Scene } from './scene';
import { FLAG, FOSSILS, LANDMARKS, MOON, RANGE, RANGE_GREY } from './scenery-drawings';

const HORIZON = 330;
const RANGES = [
  { parallax: 0.05, scale: 1.7, foot: 325, shade: 0 },
  { parallax: 0.11, scale: 1.2, foot: 360, shade: 0.35 },
] as const;
const SKYLINE = { parallax: 0.24, spacing: 190, foot: 430 } as const;
const MOONS = [
  { across: 0.42, y: 212, scale: 1.25, parallax: 0.012 },
  { across: 0.8, y: 190, scale: 0.5, parallax: 0.005 },
] as const;
const MOONLIGHT: Color = 0xd8a8ff;
const MOON_MARGIN = 50;
const WIND = { spacing: 60, parallax: 1.4, top: 190, depth: 260 } as const;
/** Sunsets on Mars are blue. */
const SUN = { across: 0.77, y: 274, color: 0x4f7cff } as const;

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

const CRUST = 18;
const FOSSIL_SPACING = 130;

const EARTH = createLook({ layer: Layer.floor });
const SEAM = createLook({ layer: Layer.floor, corner: 1e4 });

/** A line that follows the surface `depth` below it, and flattens out by `sink` of the way down. */
interface Seam {
  readonly stride: number;
  readonly depth: number;
  readonly sink: number;
  readonly width: number;
  /** How much of the rim's light it loses. */
  readonly shade: number;
}

const SEAMS: readonly Seam[] = [
  { stride: 4, depth: 30, sink: 0.5, width: 16, shade: 0.86 },
  { stride: 2, depth: 26, sink: 0.12, width: 1.5, shade: 0.62 },
  { stride: 1, depth: CRUST / 2, sink: 0, width: CRUST, shade: 0.66 },
  { stride: 1, depth: 1, sink: 0, width: 3, shade: 0 },
];

/** In the order of the regions' names and landmarks. */
const PALETTES = [
  { sky: 0x140830, haze: 0x8e2838, rim: 0xff8a3c },
  { sky: 0x0b0628, haze: 0x6c2394, rim: 0xff7a66 },
  { sky: 0x24082a, haze: 0x8e4418, rim: 0xffbe4a },
  { sky: 0x10041c, haze: 0x7c1226, rim: 0xff6230 },
  { sky: 0x040a26, haze: 0x1c4c9c, rim: 0xa8c4ff },
];
const BLEND_DISTANCE = 400;

export function colorAt(x: number, name: 'sky' | 'haze' | 'rim'): Color {
  const blend = clamp((x % COURSE.region) / BLEND_DISTANCE, 0, 1);
  return mixColors(PALETTES[regionAt(x - COURSE.region)][name], PALETTES[regionAt(x)][name], blend);
}

export function paintBackdrop({ world, rover }: Scene, list: DrawList): void {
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

function paintHeavens(world: World, list: DrawList, moonlight: Color): void {
  const { left, right } = viewOf(world);
  const sun = { x: lerp(left, right, SUN.across), y: SUN.y };
  tint(paintLight(list, sun, 250, Layer.sky), SUN.color, 0.35);
  tint(list.add(DISC, sun.x, sun.y, 96), SUN.color, 0.6);

  const orbit = right - left + 2 * MOON_MARGIN;
  for (const { across, y, scale, parallax } of MOONS) {
    const drift = world.camera.scroll.x * parallax;
    const turns = across - drift / orbit;
    const x = left - MOON_MARGIN + (turns - Math.floor(turns)) * orbit;
    tint(paintSprite(list, MOON, x, y, Layer.sky, scale), moonlight).angle = y + drift * 0.01;
  }
}

export function paintGround(state: Scene, list: DrawList): void {
  const { world, terrain, rover } = state;
  const rim = colorAt(rover.x, 'rim');
  const earth = mixColors(colorAt(rover.x, 'haze'), INK, 0.9);

  const { right, bottom } = viewOf(world);
  const border = legAt(right + FLAG.width) * COURSE.region;
  tint(paintSprite(list, FLAG, border, terrain.groundAt(border) - 32, Layer.floor), rim);

  eachTile(world, SEGMENT, 1, (_, x) => {
    const top = terrain.groundAt(x) + CRUST / 2;
    list.add(EARTH, x, (top + bottom) / 2, SEGMENT + 2, Math.max(0, bottom - top)).color = earth;
  });
  for (const seam of SEAMS) paintSeam(state, list, seam, mixColors(rim, earth, seam.shade));

  eachTile(world, FOSSIL_SPACING, 1, (index, x) => {
    const y = lerp(terrain.groundAt(x) + 50, Math.max(bottom, FIELD.height), scatter(index) * 0.8);
    const fossil = FOSSILS[Math.floor(scatter(index * 7) * FOSSILS.length)];
    tint(paintSprite(list, fossil, x, y, Layer.floor), rim, 0.4).angle = scatter(-index) - 0.5;
  });
}

function paintSeam({ world, terrain }: Scene, list: DrawList, seam: Seam, color: Color): void {
  const { stride, depth, sink, width } = seam;
  const half = (SEGMENT * stride) / 2;
  const levelAt = (x: number): number => lerp(terrain.groundAt(x) + depth, FIELD.height, sink);
  eachTile(world, 2 * half, 1, (_, x) => {
    const from = { x: x - half, y: levelAt(x - half) };
    const mark = paintLine(list, SEAM, from, { x: x + half, y: levelAt(x + half) }, width);
    mark.height += width;
    mark.color = color;
  });
}
