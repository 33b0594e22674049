import { GOLD } from '../../../art/palette';
import { mixColors } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { clamp, lerp } from '../../../core/geometry';
import { paintLight, paintLine, paintSprite, tint } from '../../../engine/brush';
import { FAR, FIELD, NEAR } from '../../game';
import { BLEED, paintBand, paintSky, paintStars } from '../../scenery';
import { DUSK, GLARE, heatColor, LAMP, MOONLIGHT, NIGHT, SLATE, VIOLET } from './colors';
import {
  BEAM,
  BRICKS,
  CENTRE_MARK,
  MOON,
  PENNANT,
  POT_PLANT,
  TILES,
  TOWERS,
  WATER_TOWER,
  WINDOW,
} from './roof-drawings';
import type { Pong } from './state';
import { CENTRE, FORWARD, ROOF } from './tuning';

const WIDTH = ROOF.right - ROOF.left;
const LENGTH = ROOF.bottom - ROOF.top;
const BULBS_PER_HALF = 6;
const PENNANTS = 14;
const BEAM_WIDTH = 90;
const POTS = [
  [16, 104],
  [16, 440],
  [16, 496],
  [344, 104],
  [344, 160],
  [344, 496],
];

const FLAT = createLook({ layer: Layer.sky });
const WASH = createLook({ layer: Layer.sky, shape: 'fade', additive: 1 });
const TUBE = createLook({ layer: Layer.floor, corner: 3, stroke: 2, halo: 4, heat: 0.25 });
const SPOTLIGHT = createLook({ layer: Layer.floor, drawing: BEAM, additive: 1, color: MOONLIGHT });
const CORD = createLook({ layer: Layer.floor, additive: 1 });

export function paintBackdrop(play: Pong, list: DrawList): void {
  paintCity(play, list);
  paintBuilding(list);
  paintCourt(play, list);
  paintWalls(play, list);
  paintBunting(play, list);
  if (play.show.drama > 0.01) paintSpotlights(play, list);
}

function paintCity({ world, show }: Pong, list: DrawList): void {
  paintSky(world, NIGHT, mixColors(DUSK, GLARE, show.heat), ROOF.top);
  paintStars(world, 12, 40);
  paintSprite(list, MOON, 300, 21, Layer.sky, 0.85);
  TOWERS.forEach((half, index) => paintSprite(list, half, 84 + index * 192, 50, Layer.sky));
  paintSprite(list, WATER_TOWER, 36, 42, Layer.sky);
}

function paintBuilding(list: DrawList): void {
  const { width, height } = BRICKS;
  for (let y = ROOF.top + height / 2; y < ROOF.bottom + height / 2; y += height)
    for (const x of [ROOF.left, ROOF.right]) paintSprite(list, BRICKS, x, y, Layer.sky);
  for (let bay = 0; bay < 4; bay++) {
    const x = CENTRE.x + (bay - 1.5) * width;
    paintSprite(list, BRICKS, x, ROOF.bottom + height / 2, Layer.sky).color = 0xa0a0b8;
    paintSprite(list, WINDOW, lerp(CENTRE.x, x, 0.94), ROOF.bottom + 42, Layer.sky);
  }
  for (const [x, y] of POTS) paintSprite(list, POT_PLANT, x, y, Layer.floor);
}

function paintCourt({ players, show }: Pong, list: DrawList): void {
  const neon = heatColor(show.heat);
  list.add(FLAT, CENTRE.x, CENTRE.y, WIDTH, LENGTH).color = SLATE;
  for (let tile = 0; tile < 6; tile++) {
    const x = CENTRE.x + ((tile % 2) - 0.5) * TILES.width;
    const y = CENTRE.y + (Math.floor(tile / 2) - 1) * TILES.height;
    tint(paintSprite(list, TILES, x, y, Layer.sky), neon, 0.15 + show.heat * 0.08);
  }
  for (const { side, color } of players) {
    const edge = { x: CENTRE.x, y: CENTRE.y - (FORWARD[side] * LENGTH) / 2 };
    tint(paintLine(list, WASH, CENTRE, edge, WIDTH), color, 0.15 * (1 - show.drama * 0.7));
    tint(list.add(TUBE, edge.x, edge.y, FIELD.width + 2 * BLEED, 1), color, 0.6);
  }
  tint(paintSprite(list, CENTRE_MARK, CENTRE.x, CENTRE.y, Layer.floor), neon, 0.6);
}

/** The bulbs light up from the middle to the ends as a rally heats up. */
function paintWalls({ show }: Pong, list: DrawList): void {
  const neon = mixColors(heatColor(show.heat), GOLD, show.drama * 0.7);
  for (const x of [ROOF.left - 1, ROOF.right + 1]) {
    tint(list.add(TUBE, x, CENTRE.y, 1, LENGTH), neon).halo = 4 + show.heat * 7;
    for (let bulb = 0; bulb < BULBS_PER_HALF * 2; bulb++) {
      const place = bulb + 0.5 - BULBS_PER_HALF;
      const lit = clamp(show.heat * BULBS_PER_HALF + 0.5 - Math.abs(place), 0, 1);
      const at = { x, y: CENTRE.y + (place * LENGTH) / (BULBS_PER_HALF * 2) };
      tint(paintLight(list, at, 13 + lit * 21, Layer.floor), LAMP, 0.6 + lit * 0.4).heat = 0.3;
    }
  }
}

function paintBunting({ world, show, players }: Pong, list: DrawList): void {
  tint(list.add(CORD, CENTRE.x, CENTRE.y, WIDTH, 1.2), VIOLET, 0.9);
  for (let index = 0; index < PENNANTS; index++) {
    const x = lerp(ROOF.left, ROOF.right, (index + 0.5) / PENNANTS);
    const pennant = paintSprite(list, PENNANT, x, CENTRE.y, Layer.floor);
    tint(pennant, players[index % 2 ? NEAR : FAR].color, 0.6);
    pennant.angle = Math.sin(world.time * 9 + index) * (0.05 + show.flutter * 0.45);
  }
}

/** On a match point the city dims, and lamps at the four corners follow the ball. */
function paintSpotlights({ world, show, ball }: Pong, list: DrawList): void {
  tint(paintBand(world, FLAT, -BLEED, FIELD.height + BLEED), 0, show.drama * 0.45);
  tint(paintLight(list, ball, BEAM_WIDTH * 2, Layer.floor), MOONLIGHT, show.drama * 0.35);
  for (const x of [ROOF.left, ROOF.right])
    for (const y of [ROOF.top, ROOF.bottom]) {
      const beam = paintLine(list, SPOTLIGHT, { x, y }, ball, BEAM_WIDTH);
      beam.alpha = show.drama * 0.6;
    }
}
