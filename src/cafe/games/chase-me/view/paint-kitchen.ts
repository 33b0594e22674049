import { GOLD } from '../../../../art/palette';
import { HEART, PAW } from '../../../../art/sprites';
import { mixColors } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { lerp } from '../../../../core/geometry';
import { paintLight, paintSprite, tint } from '../../../../engine/brush';
import { viewOf } from '../../../../engine/camera';
import { lineHeight, paintLabel, paintNumber } from '../../../../engine/labels';
import { type BannerLine, paintBanner } from '../../../banner';
import { FIELD, STEP_SECONDS } from '../../../game';
import { eachTile, paintBand } from '../../../scenery';
import { hasWon, nightGone, secondsLeft } from '../rules/state';
import { ARRIVAL, BOSS_KINDS, BOSSES, CAT, FLOOR, LEVEL_SECONDS } from '../rules/tuning';
import { WORDS } from '../words';
import { COLORS, VACUUM_COLORS } from './colors';
import { BOWL, MOON, MOONBEAM, RUG, SPILL, SUN, TILES, unitAt } from './kitchen-drawings';
import type { Night } from './night';
import { paintRunner } from './paint-cat';
import { paintVacuums } from './paint-vacuums';
import { LAST_SECONDS } from './show';

const MIDDLE = FIELD.width / 2;
const WINDOW = { x: MIDDLE, y: 35, width: 88, height: 54 };
const BATTERY = { x: 316, y: 25, width: 62, height: 30 };
const LAMPS = [
  { x: 100, y: 56 },
  { x: 315, y: 100 },
];
/** What lies on the floor. Only a wide window shows the last three. */
const PROPS = [
  [SPILL, 42, 568, 1],
  [BOWL, 430, 190, 1.1],
  [RUG, 560, 470, 1.2],
  [RUG, -290, 490, 1],
] as const;

const BANNER = { x: MIDDLE, y: 262 };
const PARTY: readonly BannerLine[] = [
  [WORDS.party[0], 46, GOLD],
  [WORDS.party[1], 26, COLORS.flour],
];
const TILE_PITCH = 120;
/** Beyond the rails, the kitchen is this dim. */
const UNLIT = 0x8888b4;

const PLAQUE = createLook({ layer: Layer.front, corner: 9, color: COLORS.grout, alpha: 0.9 });
const FLAT = createLook({ layer: Layer.sky });
const GLOW = createLook({ layer: Layer.sky, shape: 'fade', additive: 1 });
const CELL = createLook({ layer: Layer.floor, corner: 3 });
const TUBE = createLook({ ...CELL, corner: 6, fill: 0, stroke: 1.6, halo: 4, heat: 0.4 });

export function paintKitchen(kitchen: Night, list: DrawList): void {
  const { world } = kitchen;
  paintFloor(kitchen, list);
  paintBand(world, FLAT, -Infinity, FLOOR.top).color = COLORS.wall;
  paintWindow(kitchen, list);
  eachTile(world, FIELD.width / 3, 0, (index, x) => {
    const unit = paintSprite(list, unitAt(index), x, 61, Layer.sky);
    if (x < 0 || x > FIELD.width) unit.color = UNLIT;
  });
  for (const lamp of LAMPS) tint(paintLight(list, lamp, 130, Layer.sky), COLORS.lamp, 0.3);
  paintRails(list);
  paintBattery(kitchen, list);
  paintMagnets(kitchen, list);
  paintVacuums(kitchen, list);
  paintRunner(kitchen, list);
  paintSigns(kitchen, list);
}

/** Round the tiles, where the vacuums bounce. */
function paintRails(list: DrawList): void {
  const rail = { ...TUBE, color: COLORS.trim, alpha: 0.6 };
  const depth = FIELD.height - FLOOR.top;
  for (const y of [FLOOR.top, FIELD.height]) list.add(rail, MIDDLE, y, FIELD.width, 1);
  for (const x of [0, FIELD.width]) list.add(rail, x, FLOOR.top + depth / 2, 1, depth);
}

function paintFloor({ world, dawn, prints }: Night, list: DrawList): void {
  paintBand(world, FLAT, FLOOR.top, Infinity).color = COLORS.grout;
  const { bottom } = viewOf(world);
  eachTile(world, TILE_PITCH, 0, (_, x) => {
    for (let y = FLOOR.top + TILE_PITCH / 2; y - TILE_PITCH / 2 < bottom; y += TILE_PITCH) {
      const tiles = paintSprite(list, TILES, x, y, Layer.sky, TILE_PITCH / TILES.width);
      if (x < 0 || x > FIELD.width || y > FIELD.height) tiles.color = UNLIT;
    }
  });
  paintSprite(list, RUG, MIDDLE, CAT.start.y, Layer.sky, 1.6);

  const light = mixColors(COLORS.moon, COLORS.sunrise, Math.min(1, dawn * 1.5));
  const beam = paintSprite(list, MOONBEAM, MIDDLE, 225, Layer.sky, 1.55);
  tint(beam, light, 0.045 + dawn ** 3 * 0.12).additive = 1;
  const wash = paintBand(world, GLOW, FLOOR.top, FLOOR.top + 90);
  tint(wash, mixColors(COLORS.trim, COLORS.sunrise, dawn), 0.2).angle = Math.PI;

  for (const [drawing, x, y, scale] of PROPS) paintSprite(list, drawing, x, y, Layer.sky, scale);
  for (const { x, y, angle, strength } of prints) {
    if (strength <= 0) continue;
    const print = paintSprite(list, PAW, x, y, Layer.floor, 0.3);
    tint(print, COLORS.flour, strength * 0.45).angle = angle;
  }
}

/** The moon crosses the window as the levels go by, and the sun comes up on a win. */
function paintWindow(kitchen: Night, list: DrawList): void {
  const { dawn } = kitchen;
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
function paintBattery(kitchen: Night, list: DrawList): void {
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
function paintMagnets({ lives, mostLives }: Night, list: DrawList): void {
  const rows = Math.ceil(mostLives / 3);
  for (let life = 0; life < mostLives; life++) {
    const x = 20 + (life % 3) * 16;
    const y = 29 + (Math.floor(life / 3) - (rows - 1) / 2) * 12;
    const magnet = paintSprite(list, HEART, x, y, Layer.floor, rows > 1 ? 0.38 : 0.48);
    tint(magnet, life < lives ? COLORS.heart : COLORS.grout);
  }
}

function paintSigns(kitchen: Night, list: DrawList): void {
  const { world, level, streak } = kitchen;
  if (hasWon(kitchen)) {
    paintSprite(list, BOWL, MIDDLE, BANNER.y - 76, Layer.front, 1.9);
    return paintBanner(world, PARTY, BANNER, { age: kitchen.stepsAfter * STEP_SECONDS });
  }
  const lines: BannerLine[] = [[WORDS.banner(level), 46, COLORS.moon]];
  const boss = BOSS_KINDS.find((kind) => BOSSES[kind].afterLevel === level - 1);
  if (boss) lines.push([WORDS.bosses[boss], 30, VACUUM_COLORS[boss]]);
  // It is gone by the time that the first pursuer wakes.
  const age = LEVEL_SECONDS - secondsLeft(kitchen);
  paintBanner(world, lines, BANNER, { age, left: ARRIVAL.warningSeconds - age });
  if (streak > 1) paintStreak(list, streak);
}

/** It stands on the floor's edge and grows upwards, so that it never hides a pursuer. */
function paintStreak(list: DrawList, streak: number): void {
  const [figure, words] = [lineHeight(list, 28) * 0.8, lineHeight(list, 14)];
  const foot = FLOOR.top - 4;
  const plaque = list.add(PLAQUE, MIDDLE, foot - (figure + words + 4) / 2, 0, figure + words + 4);
  const label = tint(paintLabel(list, WORDS.inARow, MIDDLE, foot - words / 2 - 1, 14), GOLD);
  plaque.width = label.width + 16;
  paintNumber(list, streak, { x: MIDDLE, y: foot - words - figure / 2 }, 28, GOLD);
}
