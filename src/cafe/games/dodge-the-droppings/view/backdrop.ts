import { type Color, mixColors } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { lerp } from '../../../core/geometry';
import { createRandom } from '../../../core/random';
import type { World } from '../../../engine/world';
import { FIELD } from '../../game';
import { BLEED, paintBand, paintStars } from '../../scenery';
import { COLORS } from './colors';
import { SHORE } from './drawings';
import { type Palm, paintPalm } from './palms';
import { secondsTaken, type State } from './state';
import { DEADLINE_SECONDS, PERCH_Y } from './tuning';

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

const FAR_PALMS: readonly Palm[] = [
  { foot: { x: 278, y: HORIZON - 5 }, top: { x: 264, y: 298 }, scale: 0.34 },
  { foot: { x: 298, y: HORIZON - 5 }, top: { x: 312, y: 322 }, scale: 0.26 },
];
const NEAR_PALMS: readonly Palm[] = [
  { foot: { x: 6, y: 498 }, top: { x: 44, y: 26 }, scale: 1 },
  { foot: { x: 354, y: 498 }, top: { x: 316, y: 26 }, scale: 1 },
];

const layer = Layer.sky;
const FLAT = createLook({ layer });
const FADE = createLook({ layer, shape: 'fade' });
const BEAM = createLook({ layer, additive: 1, corner: 2 });
const DISC = createLook({ layer, corner: 1e4 });
const SURF = createLook({ layer, drawing: SHORE });

const scatter = createRandom(7);
const SPECKS = Array.from({ length: 30 }, () => ({ across: scatter(), down: scatter() }));

export function paintBackdrop(state: State, list: DrawList): void {
  const { world } = state;
  paintSunset(world, secondsTaken(state) / DEADLINE_SECONDS);
  paintSea(world);
  paintSand(world);
  for (const palm of NEAR_PALMS) paintPalm(list, palm, world.time);
  paintBand(world, FLAT, PERCH_Y - 1, PERCH_Y + 1).color = COLORS.laptop;
}

/** The sun is the deadline: it has set when the time is up. */
function paintSunset(world: World, lateness: number): void {
  const { drawList: list, time } = world;
  const glow = mixColors(COLORS.dusk, COLORS.night, lateness * 0.7);
  paintBand(world, FLAT, -BLEED, HORIZON).color = COLORS.night;
  paintBand(world, FADE, GLOW_TOP, HORIZON).color = glow;
  paintStars(world, 30, 270);
  paintSun(list, lerp(SUN_Y.first, SUN_Y.last, lateness), glow);
  list.add(DISC, 290, HORIZON + 5, 104, 26).color = COLORS.shade;
  for (const palm of FAR_PALMS) paintPalm(list, palm, time);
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
  const depth = SHORE_Y + 10 - HORIZON;
  paintBand(world, FLAT, HORIZON, SHORE_Y + 14).color = COLORS.sea;
  for (let ray = -6; ray <= 6; ray++) {
    const spread = ray * 46;
    const x = MIDDLE + ray * 28 + spread / 2;
    const mark = list.add(BEAM, x, HORIZON + depth / 2, 1, Math.hypot(spread, depth));
    Object.assign(mark, { color: COLORS.surf, alpha: 0.2, angle: -Math.atan2(spread, depth) });
  }
  for (let wave = 0; wave < WAVES; wave++) {
    const near = (wave + ((time * 0.5) % 1)) / WAVES;
    const y = HORIZON + depth * near ** 1.8;
    const crest = list.add(BEAM, MIDDLE, y, FIELD.width, 1);
    Object.assign(crest, { color: COLORS.surf, alpha: 0.1 + near * 0.25 });
    const sway = Math.sin(time * 1.4 + near * 14) * 8;
    const glint = list.add(BEAM, MIDDLE + sway, y, 150 - near * 100, 1.5 + near * 2);
    Object.assign(glint, { color: COLORS.sunBottom, alpha: 0.9 - near * 0.5 });
  }
  paintBand(world, BEAM, HORIZON - 1, HORIZON + 0.5).color = COLORS.sunBottom;
}

function paintSand(world: World): void {
  const { drawList: list, time } = world;
  const bottom = FIELD.height + BLEED;
  paintBand(world, FLAT, SHORE_Y + 10, bottom).color = COLORS.sand;
  const tide = SHORE_Y + Math.sin(time * 0.9) * 3;
  list.add(SURF, MIDDLE + Math.sin(time * 0.5) * 8, tide, SHORE.width, SHORE.height);
  paintBand(world, FADE, SHORE_Y + 10, bottom).color = COLORS.sandGlow;
  for (const { across, down } of SPECKS) {
    const grain = list.add(BEAM, down * FIELD.width, SHORE_Y + 16 + across * 110, 2.5, 1.4);
    Object.assign(grain, { color: COLORS.beak, alpha: 0.35 });
  }
}
