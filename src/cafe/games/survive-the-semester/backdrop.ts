import { mixColors } from '../../../core/color';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { lerp, TAU } from '../../../core/geometry';
import { createRandom } from '../../../core/random';
import { paintSprite } from '../../../engine/brush';
import { FIELD } from '../../game';
import { paintSky, paintStars } from '../../scenery';
import { SEMESTER_SECONDS, WEEK_SECONDS } from './calendar';
import {
  CLOCK_RISE,
  DORMITORY,
  HEDGE,
  LAMP_POST,
  LIBRARY,
  SKYLINE,
  TOWER,
} from './campus-drawings';
import { COLORS } from './colors';
import type { Semester } from './state';

const HORIZON = 506;
const MIDDLE = FIELD.width / 2;
const NIGHT = 0x080620;
const DUSK = { quiet: 0x3a1f8a, tense: 0x8a1446 } as const;
const TOWER_AT = { x: 186, y: HORIZON - TOWER.height / 2 };
const DORMITORY_AT = { x: 292, y: HORIZON - DORMITORY.height / 2 };

const SOLID = createLook({ layer: Layer.sky });
const LIGHT = createLook({ layer: Layer.sky, shape: 'light', additive: 1 });
const WINDOW = createLook({ layer: Layer.sky, color: COLORS.lamp, corner: 1.5 });
const HAND = createLook({ layer: Layer.sky, color: COLORS.lamp, corner: 2 });
const PAVING = createLook({ layer: Layer.sky, color: 0x4a38a0, alpha: 0.55 });

const scatter = createRandom(12);
/** A window is lit once the campus is busier than its `bedtime`. */
const WINDOWS = Array.from({ length: 16 }, (_, index) => ({
  x: DORMITORY_AT.x - 36 + (index % 4) * 24,
  y: DORMITORY_AT.y - 40 + Math.floor(index / 4) * 26,
  bedtime: scatter(),
}));

/** The hour hand tells the week, so the semester ends at midnight. */
function paintClockHands({ seconds }: Semester, list: DrawList): void {
  const hands = [
    { length: 12, width: 3, angle: (seconds / SEMESTER_SECONDS) * TAU },
    { length: 19, width: 1.8, angle: (seconds / WEEK_SECONDS) * TAU },
  ];
  for (const { length, width, angle } of hands) {
    const x = TOWER_AT.x + (Math.sin(angle) * length) / 2;
    const y = TOWER_AT.y - CLOCK_RISE - (Math.cos(angle) * length) / 2;
    list.add(HAND, x, y, width, length + width).angle = angle;
  }
}

function paintBuildings(state: Semester, list: DrawList): void {
  paintSprite(list, SKYLINE, MIDDLE, HORIZON - SKYLINE.height / 2, Layer.sky);
  paintSprite(list, LIBRARY, 78, HORIZON - LIBRARY.height / 2, Layer.sky);
  paintSprite(list, DORMITORY, DORMITORY_AT.x, DORMITORY_AT.y, Layer.sky);
  paintSprite(list, TOWER, TOWER_AT.x, TOWER_AT.y, Layer.sky);
  paintClockHands(state, list);
  const cramming = lerp(0.4, 1, state.tension);
  for (const { x, y, bedtime } of WINDOWS)
    list.add(WINDOW, x, y, 11, 14).alpha = bedtime < cramming ? 0.5 : 0.08;
}

function paintQuad(list: DrawList): void {
  const depth = FIELD.height + 10 - HORIZON;
  list.add(SOLID, MIDDLE, HORIZON + depth / 2, FIELD.width + 20, depth).color = 0x100b30;
  for (const down of [0, 18, 46]) list.add(PAVING, MIDDLE, HORIZON + down, FIELD.width + 20, 1.2);
  for (let joint = -4; joint <= 4; joint++)
    list.add(PAVING, MIDDLE + joint * 50, HORIZON + 23, 1, 46 / Math.cos(joint * 0.2)).angle =
      -joint * 0.2;
  for (const x of [8, 128, 244, 356]) paintSprite(list, HEDGE, x, HORIZON - 12, Layer.sky);
  for (const x of [22, 338]) {
    paintSprite(list, LAMP_POST, x, HORIZON - 36, Layer.sky);
    const lamp = list.add(LIGHT, x, HORIZON - 72, 96);
    const pool = list.add(LIGHT, x, HORIZON + 18, 150, 44);
    lamp.color = pool.color = COLORS.lamp;
    lamp.alpha = pool.alpha = 0.42;
  }
}

export function paintBackdrop(state: Semester, list: DrawList): void {
  paintSky(state.world, NIGHT, mixColors(DUSK.quiet, DUSK.tense, state.tension), HORIZON);
  paintStars(state.world, 34, 300);
  paintBuildings(state, list);
  paintQuad(list);
}
