import { GOLD } from '../../../../art/palette';
import { type Color, mixColors, WHITE } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { clamp, lerp } from '../../../../core/geometry';
import { scatter } from '../../../../core/random';
import { paintLight, paintLine, paintSprite, tint } from '../../../../engine/brush';
import { type Bounds, upright, viewOf } from '../../../../engine/camera';
import type { World } from '../../../../engine/world';
import { CENTRE, SIDES, towards } from '../../../duel';
import { MOON, paintTiles, paintUpright, SIDE_COLORS } from '../../../duel-view';
import { FIELD } from '../../../game';
import { eachTile, paintBand, paintSky, paintStars } from '../../../scenery';
import { ROOF } from '../rules/tuning';
import {
  BEAM,
  BRICKS,
  CENTRE_MARK,
  LAMP,
  NIGHT,
  PENNANT,
  POT_PLANT,
  TILES,
  TOWERS,
  VIOLET,
  WATER_TOWER,
  WINDOW,
} from './roof-drawings';
import { neonOf, type Scene } from './scene';

const DUSK: Color = 0x47207a;
const GLARE: Color = 0xa8323c;
const MOONLIGHT: Color = 0x7f8cff;
const SLATE: Color = 0x0c0c2c;

const WIDTH = ROOF.right - ROOF.left;
const LENGTH = ROOF.bottom - ROOF.top;
const BULBS_PER_HALF = 6;
const PENNANTS = 14;
const BEAM_WIDTH = 90;
/** The flat top of the walls round the court. */
const LEDGE = 32;
const STREET_SPACING = 58;
const POTS = [104, 440, 496];

const FLAT = createLook({ layer: Layer.sky });
const WASH = createLook({ layer: Layer.sky, shape: 'fade', additive: 1 });
const TUBE = createLook({ layer: Layer.floor, corner: 3, stroke: 2, halo: 4, heat: 0.25 });
const SPOTLIGHT = createLook({ layer: Layer.floor, drawing: BEAM, additive: 1, color: MOONLIGHT });
const CORD = createLook({ layer: Layer.floor, additive: 1 });

export function paintBackdrop(scene: Scene, list: DrawList): void {
  const { turned } = scene.world.camera;
  paintUpright(scene.world, (stage, boxOf) => {
    const court = boxOf(WIDTH, LENGTH);
    // A turned roof leaves no sky above it, so the skyline sinks to show some at either end.
    paintCity(scene, stage, court, court.top + (turned ? 42 : 0));
    paintBuilding(stage, court, turned ? LEDGE : 0);
    list.add(FLAT, CENTRE.x, CENTRE.y, court.right - court.left, court.bottom - court.top).color =
      SLATE;
    for (const tile of paintTiles(list, TILES, court))
      tint(tile, neonOf(scene), 0.15 + scene.heat * 0.08);
    tint(paintSprite(list, CENTRE_MARK, CENTRE.x, CENTRE.y, Layer.floor), neonOf(scene), 0.6);
  });
  paintEdges(scene, list);
  paintBunting(scene, list);
  if (scene.drama > 0.01) paintSpotlights(scene, list);
}

function paintCity({ heat }: Scene, stage: World, court: Bounds, horizon: number): void {
  const list = stage.drawList;
  paintSky(stage, NIGHT, mixColors(DUSK, GLARE, heat), horizon);
  paintBand(stage, FLAT, horizon, Infinity).color = NIGHT;
  paintStars(stage, 12, horizon - 34);
  const moon = horizon > court.top ? { x: court.right + 48, y: court.top - 18 } : { x: 300, y: 21 };
  paintSprite(list, MOON, moon.x, moon.y, Layer.sky, 0.85);

  // Nearer streets are darker, so that the gauges over them can be read.
  const { width, height } = TOWERS[0];
  const { bottom } = viewOf(stage);
  for (let street = 0, y = horizon - 24; y < bottom + height / 2; street++, y += STREET_SPACING)
    eachTile(stage, width, 0, (index, x) => {
      if (street > 0 && x - width / 2 >= court.left - LEDGE && x + width / 2 <= court.right + LEDGE)
        return;
      const towers = TOWERS[Math.floor(scatter(index + street * 7) * TOWERS.length)];
      paintSprite(list, towers, x, y, Layer.sky).color = street > 0 ? 0x585878 : WHITE;
    });
}

/** `ledge` is what lies above and below the court, which is open at its two ends. */
function paintBuilding(stage: World, court: Bounds, ledge: number): void {
  const list = stage.drawList;
  const [left, right] = [court.left - LEDGE, court.right + LEDGE];
  const eaves = court.bottom + ledge;
  paintSprite(list, WATER_TOWER, left + 36 - ledge, court.top - LEDGE + ledge, Layer.floor);
  paintTiles(list, BRICKS, { left, right, top: court.top - ledge / 4, bottom: eaves }, court);
  const front = { left, right, top: eaves, bottom: Math.max(eaves + 96, viewOf(stage).bottom) };
  for (const bricks of paintTiles(list, BRICKS, front)) bricks.color = 0xa0a0b8;
  for (let x = left + 53; x < right - 40; x += 84)
    paintSprite(list, WINDOW, x, eaves + 42, Layer.sky);
}

/** The bulbs on the walls light up from the middle to the ends as a rally heats up. */
function paintEdges(scene: Scene, list: DrawList): void {
  const { world, heat, drama } = scene;
  for (const side of SIDES) {
    const end = towards(side, LENGTH / 2);
    tint(paintLine(list, WASH, CENTRE, end, WIDTH), SIDE_COLORS[side], 0.15 * (1 - drama * 0.7));
    tint(list.add(TUBE, end.x, end.y, WIDTH, 1), SIDE_COLORS[side], 0.6);
  }
  for (const y of POTS) {
    paintSprite(list, POT_PLANT, LEDGE / 2, y, Layer.floor).angle = upright(world);
    paintSprite(list, POT_PLANT, FIELD.width - LEDGE / 2, FIELD.height - y, Layer.floor).angle =
      upright(world);
  }
  const neon = mixColors(neonOf(scene), GOLD, drama * 0.7);
  for (const x of [ROOF.left - 1, ROOF.right + 1]) {
    tint(list.add(TUBE, x, CENTRE.y, 1, LENGTH), neon).halo = 4 + heat * 7;
    for (let bulb = 0; bulb < BULBS_PER_HALF * 2; bulb++) {
      const place = bulb + 0.5 - BULBS_PER_HALF;
      const lit = clamp(heat * BULBS_PER_HALF + 0.5 - Math.abs(place), 0, 1);
      const at = { x, y: CENTRE.y + (place * LENGTH) / (BULBS_PER_HALF * 2) };
      tint(paintLight(list, at, 13 + lit * 21, Layer.floor), LAMP, 0.6 + lit * 0.4).heat = 0.3;
    }
  }
}

function paintBunting({ world, flutter }: Scene, list: DrawList): void {
  tint(list.add(CORD, CENTRE.x, CENTRE.y, WIDTH, 1.2), VIOLET, 0.9);
  for (let index = 0; index < PENNANTS; index++) {
    const x = lerp(ROOF.left, ROOF.right, (index + 0.5) / PENNANTS);
    const pennant = paintSprite(list, PENNANT, x, CENTRE.y, Layer.floor);
    tint(pennant, SIDE_COLORS[index % 2], 0.6);
    // With no down to hang in, each points to its own cat's end.
    const hang = world.camera.turned ? (index % 2) * Math.PI : 0;
    pennant.angle = hang + Math.sin(world.time * 9 + index) * (0.05 + flutter * 0.45);
  }
}

/** On a match point the city dims, and lamps at the four corners follow the ball. */
function paintSpotlights({ world, drama, yarn }: Scene, list: DrawList): void {
  tint(paintBand(world, FLAT, -Infinity, Infinity), 0, drama * 0.45);
  tint(paintLight(list, yarn, BEAM_WIDTH * 2, Layer.floor), MOONLIGHT, drama * 0.35);
  for (const x of [ROOF.left, ROOF.right])
    for (const y of [ROOF.top, ROOF.bottom]) {
      const beam = paintLine(list, SPOTLIGHT, { x, y }, yarn, BEAM_WIDTH);
      beam.alpha = drama * 0.6;
    }
}
