import { type Color, mixColors } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { lerp, type Point } from '../../../../core/geometry';
import { scatter } from '../../../../core/random';
import { paintLine, paintSprite, tint } from '../../../../engine/brush';
import { viewOf } from '../../../../engine/camera';
import type { World } from '../../../../engine/world';
import { FIELD } from '../../../game';
import { eachTile, paintBand, paintStars } from '../../../scenery';
import { secondsTaken, type State } from '../rules/state';
import { DEADLINE_SECONDS } from '../rules/tuning';
import { COLORS } from './bird-drawings';
import { COCONUTS, FROND_REACH, FRONDS, SEGMENT, SHORE } from './drawings';

export const PERCH_Y = 96;
const MIDDLE = FIELD.width / 2;
const HORIZON = 372;
const SHORE_Y = 466;
const SUN_Y = { first: HORIZON - 66, last: HORIZON + 96 };
const GLOW_TOP = 70;
const SUN_RADIUS = 100;
const SUN_BAND = 3;
/** How far above and below the sun's middle its bands reach. */
const SUN_REDDENING = 69;
const SUN_STRIPES = [-20, -2, 17, 37, 58];
const WAVES = 7;

/** A palm's foot, how far its crown leans to the right, its height and the size of its parts. */
type Palm = readonly [x: number, y: number, lean: number, height: number, scale: number];

/** The birds' wire hangs between the first two, which mark the edges of play. */
const BEACH_PALMS: readonly Palm[] = [
  [6, 498, 38, 458, 1],
  [354, 498, -38, 458, 1],
  [-215, 560, -16, 110, 0.5],
  [-175, 566, 22, 76, 0.42],
  [-470, 520, 40, 330, 0.9],
  [660, 506, -24, 290, 0.75],
  [740, 524, 44, 360, 0.95],
];
const ISLAND_XS = [290, -380, 530];
/** Radians below the level, for the fronds on each side of a crown and of a tuft. */
const CROWN_DROOPS = [-0.75, -0.25, 0.3, 0.85];
const TUFT_DROOPS = [-1.2, -0.7, -0.2];
const TUFT_SCALE = 0.34;
const SEGMENT_LENGTH = 27;

const layer = Layer.sky;
const FLAT = createLook({ layer });
const FADE = createLook({ layer, shape: 'fade' });
const BEAM = createLook({ layer, additive: 1, corner: 2 });
const DISC = createLook({ layer, corner: 1e4 });

export function paintBackdrop(state: State, list: DrawList): void {
  const { world } = state;
  paintSunset(world, secondsTaken(state) / DEADLINE_SECONDS);
  paintSea(world);
  paintSand(world);
  for (const palm of BEACH_PALMS) paintPalm(world, palm);
  list.add(FLAT, MIDDLE, PERCH_Y, FIELD.width - 36, 2).color = COLORS.laptop;
}

/** The sun is the deadline: it has set when the time is up. */
function paintSunset(world: World, lateness: number): void {
  const { drawList: list } = world;
  const glow = mixColors(COLORS.dusk, COLORS.night, lateness * 0.7);
  paintBand(world, FLAT, -Infinity, HORIZON).color = COLORS.night;
  paintBand(world, FADE, GLOW_TOP, HORIZON).color = glow;
  paintStars(world, 30, 270);
  paintSun(list, lerp(SUN_Y.first, SUN_Y.last, lateness), glow);
  for (const x of ISLAND_XS) {
    list.add(DISC, x, HORIZON + 5, 104, 26).color = COLORS.shade;
    paintPalm(world, [x - 12, HORIZON - 5, -14, 69, 0.34]);
    paintPalm(world, [x + 8, HORIZON - 5, 14, 45, 0.26]);
  }
}

/** A gold disc, reddened band by band, with stripes of sky across it. */
function paintSun(list: DrawList, centre: number, glow: Color): void {
  const widthAt = (down: number): number => 2 * Math.sqrt(SUN_RADIUS ** 2 - down ** 2);
  list.add(DISC, MIDDLE, centre, SUN_RADIUS * 2).color = COLORS.sunTop;
  for (let down = -SUN_REDDENING; down <= SUN_REDDENING; down += SUN_BAND) {
    const width = widthAt(down - SUN_BAND / 2);
    const mark = list.add(FLAT, MIDDLE, centre + down, width, SUN_BAND + 1);
    mark.color = mixColors(COLORS.sunTop, COLORS.sunBottom, (down / SUN_REDDENING + 1) / 2);
  }
  SUN_STRIPES.forEach((down, index) => {
    const y = centre + down;
    if (y > HORIZON) return;
    const stripe = list.add(FLAT, MIDDLE, y, widthAt(down) + 12, 2 + index * 1.3);
    stripe.color = mixColors(COLORS.night, glow, (y - GLOW_TOP) / (HORIZON - GLOW_TOP));
  });
}

function paintSea(world: World): void {
  const { drawList: list, time } = world;
  const shallows = SHORE_Y + 10;
  paintBand(world, FLAT, HORIZON, shallows + 4).color = COLORS.sea;
  eachTile(world, 30, 0, (_, x) => {
    const nearEnd = { x: lerp(MIDDLE, x, 2.6), y: shallows };
    tint(paintLine(list, BEAM, { x, y: HORIZON }, nearEnd, 1), COLORS.surf, 0.2);
  });
  for (let wave = 0; wave < WAVES; wave++) {
    const near = (wave + ((time * 0.5) % 1)) / WAVES;
    const y = lerp(HORIZON, shallows, near ** 1.8);
    tint(paintBand(world, BEAM, y - 0.5, y + 0.5), COLORS.surf, 0.1 + near * 0.25);
    const sway = Math.sin(time * 1.4 + near * 14) * 8;
    const glint = list.add(BEAM, MIDDLE + sway, y, 150 - near * 100, 1.5 + near * 2);
    tint(glint, COLORS.sunBottom, 0.9 - near * 0.5);
  }
  paintBand(world, BEAM, HORIZON - 1, HORIZON + 0.5).color = COLORS.sunBottom;
}

function paintSand(world: World): void {
  const { drawList: list, time } = world;
  paintBand(world, FLAT, SHORE_Y + 10, Infinity).color = COLORS.sand;
  const tide = SHORE_Y + Math.sin(time * 0.9) * 3;
  // Stretches of shore overlap a little, so that no seam shows.
  eachTile(world, SHORE.width - 1, 0, (_, x) =>
    paintSprite(list, SHORE, x + Math.sin(time * 0.5) * 8, tide, layer),
  );
  paintBand(world, FADE, SHORE_Y + 10, Infinity).color = COLORS.sandGlow;
  eachTile(world, 12, 0, (index, x) => {
    tint(list.add(BEAM, x, SHORE_Y + 16 + scatter(index) * 110, 2.5, 1.4), COLORS.beak, 0.35);
  });
}

function paintPalm(world: World, [x, y, lean, height, scale]: Palm): void {
  const { left, right } = viewOf(world);
  const reach = 2 * FROND_REACH * scale + Math.abs(lean);
  if (x + reach < left || x - reach > right) return;
  const count = Math.ceil(height / (SEGMENT_LENGTH * scale));
  for (let index = count - 1; index >= 0; index--) {
    const up = (index + 0.5) / count;
    const mark = paintSprite(
      world.drawList,
      SEGMENT,
      x + lean * up ** 2,
      y - height * up,
      layer,
      scale,
    );
    mark.width *= 1.05 - up * 0.4;
    mark.angle = Math.atan2(2 * up * lean, height);
  }
  paintFronds(world, { x, y }, scale * TUFT_SCALE, TUFT_DROOPS);
  paintFronds(world, { x: x + lean, y: y - height }, scale, CROWN_DROOPS);
  paintSprite(world.drawList, COCONUTS, x + lean, y - height, layer, scale);
}

function paintFronds(world: World, stem: Point, scale: number, droops: readonly number[]): void {
  for (const { side, drawing } of FRONDS) {
    for (const rest of droops) {
      const droop = rest + Math.sin(world.time * 1.1 + rest * 3 + side + stem.x) * 0.06;
      const x = stem.x + side * Math.cos(droop) * FROND_REACH * scale;
      const y = stem.y + Math.sin(droop) * FROND_REACH * scale;
      paintSprite(world.drawList, drawing, x, y, layer, scale).angle = side * droop;
    }
  }
}
