import { GOLD } from '../../../art/palette';
import { HEART, PAW } from '../../../art/sprites';
import { mixColors } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { lerp } from '../../../core/geometry';
import { paintLight, paintSprite, tint } from '../../../engine/brush';
import { paintNumber } from '../../../engine/labels';
import { FIELD } from '../../game';
import { BLEED, paintBand } from '../../scenery';
import { COLORS } from './colors';
import { RUG, SPILL, TILES } from './floor-drawings';
import { MOON, MOONBEAM, SUN, UNITS } from './kitchen-drawings';
import { hasWon, type Kitchen, nightGone, secondsLeft } from './state';
import { CAT, FLOOR, LAST_SECONDS, LEVEL_SECONDS } from './tuning';

const MIDDLE = FIELD.width / 2;
const WINDOW = { x: MIDDLE, y: 35, width: 88, height: 54 };
const BATTERY = { x: 316, y: 25, width: 62, height: 30 };
const LAMPS = [
  { x: 100, y: 56 },
  { x: 315, y: 100 },
];

const FLAT = createLook({ layer: Layer.sky });
const GLOW = createLook({ layer: Layer.sky, shape: 'fade', additive: 1 });
const CELL = createLook({ layer: Layer.floor, corner: 3 });
const TUBE = createLook({
  layer: Layer.floor,
  corner: 6,
  fill: 0,
  stroke: 1.6,
  halo: 4,
  heat: 0.4,
});

export function paintKitchen(kitchen: Kitchen, list: DrawList): void {
  paintFloor(kitchen, list);
  paintBand(kitchen.world, FLAT, -BLEED, FLOOR.top).color = COLORS.wall;
  paintWindow(kitchen, list);
  UNITS.forEach((unit, index) => paintSprite(list, unit, 60 + index * 120, 61, Layer.sky));
  for (const lamp of LAMPS) tint(paintLight(list, lamp, 130, Layer.sky), COLORS.lamp, 0.3);
  tint(list.add(TUBE, MIDDLE, FLOOR.top - 1, FIELD.width + 2 * BLEED, 1), COLORS.trim);
  paintBattery(kitchen, list);
  paintMagnets(kitchen, list);
}

function paintFloor({ world, dress }: Kitchen, list: DrawList): void {
  paintBand(world, FLAT, FLOOR.top, FIELD.height + BLEED).color = COLORS.grout;
  for (let y = FLOOR.top + TILES.height / 2; y < FIELD.height; y += TILES.height)
    for (let x = 20; x < FIELD.width; x += TILES.width) paintSprite(list, TILES, x, y, Layer.sky);

  paintSprite(list, RUG, MIDDLE, CAT.start.y, Layer.sky, 1.6);

  const light = mixColors(COLORS.moon, COLORS.sunrise, Math.min(1, dress.dawn * 1.5));
  const beam = paintSprite(list, MOONBEAM, MIDDLE, 225, Layer.sky, 1.55);
  tint(beam, light, 0.045 + dress.dawn ** 3 * 0.12).additive = 1;
  const wash = paintBand(world, GLOW, FLOOR.top, FLOOR.top + 90);
  tint(wash, mixColors(COLORS.trim, COLORS.sunrise, dress.dawn), 0.2).angle = Math.PI;

  paintSprite(list, SPILL, 42, 568, Layer.sky);
  for (const { x, y, angle, strength } of dress.prints) {
    if (strength <= 0) continue;
    tint(paintSprite(list, PAW, x, y, Layer.floor, 0.3), COLORS.flour, strength * 0.45).angle =
      angle;
  }
}

/** The moon crosses the window as the levels go by, and the sun comes up on a win. */
function paintWindow(kitchen: Kitchen, list: DrawList): void {
  const { dawn } = kitchen.dress;
  const { x, y, width, height } = WINDOW;
  const passed = nightGone(kitchen);
  list.add(FLAT, x, y, width, height).color = COLORS.night;
  tint(list.add(GLOW, x, y, width, height), COLORS.sunrise, dawn);
  const risen = hasWon(kitchen);
  const at = risen
    ? { x, y: lerp(70, 30, dawn) }
    : { x: x + lerp(-20, 22, passed), y: 28 - Math.sin(passed * Math.PI) * 8 };
  const color = risen ? GOLD : COLORS.moon;
  tint(paintLight(list, at, risen ? 170 : 80, Layer.sky), color, 0.5);
  tint(paintSprite(list, risen ? SUN : MOON, at.x, at.y, Layer.sky, risen ? 1.2 : 0.85), color);
}

/** The countdown, as the charge that the vacuums have left. */
function paintBattery(kitchen: Kitchen, list: DrawList): void {
  const { x, y, width, height } = BATTERY;
  const left = secondsLeft(kitchen);
  const ending = left <= LAST_SECONDS;
  const color = ending ? GOLD : COLORS.battery;
  const charge = ((width - 8) * left) / LEVEL_SECONDS;
  list.add(CELL, x, y, width, height).color = COLORS.grout;
  tint(list.add(CELL, x - (width - 8 - charge) / 2, y, charge, height - 8), color, 0.4);
  tint(list.add(CELL, x + width / 2 + 3, y, 5, 12), color);
  tint(list.add(TUBE, x, y, width, height), color);
  const swell = ending && !kitchen.world.calm ? (left % 1) ** 3 * 14 : 0;
  paintNumber(list, Math.ceil(left), BATTERY, 27 + swell, ending ? GOLD : COLORS.flour);
}

/** Lives are magnets on the fridge. */
function paintMagnets({ lives, challenge }: Kitchen, list: DrawList): void {
  const rows = Math.ceil(challenge.lives / 3);
  for (let life = 0; life < challenge.lives; life++) {
    const x = 20 + (life % 3) * 16;
    const y = 29 + (Math.floor(life / 3) - (rows - 1) / 2) * 12;
    const magnet = paintSprite(list, HEART, x, y, Layer.floor, rows > 1 ? 0.38 : 0.48);
    tint(magnet, life < lives ? COLORS.heart : COLORS.grout);
  }
}
