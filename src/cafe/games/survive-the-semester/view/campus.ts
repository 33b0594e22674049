import { around, box } from '../../../../art/patterns';
import { circle, fill, line, pair, place, symmetric } from '../../../../art/shapes';
import { type Color, mixColors } from '../../../../core/color';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import type { Drawing, Part } from '../../../../core/drawing';
import { lerp, onCircle, TAU } from '../../../../core/geometry';
import { scatter } from '../../../../core/random';
import { paintLine, paintSprite } from '../../../../engine/brush';
import { FIELD } from '../../../game';
import { eachTile, paintBand, paintSky, paintStars } from '../../../scenery';
import { SEMESTER_SECONDS, WEEK_SECONDS } from '../rules/tuning';
import { COLORS } from './drawings';
import type { View } from './student';

// Thin, dim lines, so that the campus stays behind whatever falls across it.
const STONE = 0x130e36;
const VIOLET = 0x6247c9;
const TEAL = 0x2887b0;
const ROSE = 0xa03c92;
const WINDOW_GLOW = 0x8a5c30;

function wall(d: string, color: Color, inside: Color = STONE): Part[] {
  return [fill(d, inside), line(d, color, 1.5)];
}

const ARCH = 'M-5 10L-5 -4Q-5 -10 0 -12 5 -10 5 -4L5 10Z';
const HOURS = around('M0 -21L0 -18', 12);

/** From the tower's centre to that of its clock. */
const CLOCK_RISE = 52;

const TOWER: Drawing = {
  width: 84,
  height: 330,
  parts: [
    ...wall(box(-28, -20, 28, 163), VIOLET),
    ...wall(box(-22, -112, 22, -84), VIOLET),
    ...wall(symmetric('M0 -154Q8 -126 29 -112 14 -112 0 -112'), ROSE, 0x22103f),
    line('M0 -154L0 -163', ROSE, 1.5),
    ...wall(box(-33, -84, 33, -20), VIOLET),
    ...wall(box(-37, -87, 37, -82) + box(-37, -22, 37, -17), VIOLET),
    ...wall(circle(0, -CLOCK_RISE, 25), 0xc7964e, 0x2b1d40),
    line(place(HOURS, 0, -CLOCK_RISE), 0xc7964e, 1.5),
    fill(pair(place(ARCH, 9, -97, 0.8)) + pair(place(ARCH, 11, 12)), WINDOW_GLOW),
    ...wall(pair(place(ARCH, 11, 58)), VIOLET, COLORS.ink),
    line('M-28 34L28 34M-28 84L28 84M-20 96L-10 96M8 104L20 104', VIOLET, 0.8),
    ...wall(place(ARCH, 0, 139, 2.4), VIOLET, 0x33203c),
  ],
};

const COLUMNS = [-52, -31, -10.5, 10.5, 31, 52].map((x) => box(x - 4, -14, x + 4, 62)).join('');

const LIBRARY: Drawing = {
  width: 144,
  height: 180,
  parts: [
    ...wall('M-34 -38Q-34 -76 0 -78 34 -76 34 -38Z', TEAL),
    line('M0 -78L0 -88M0 -78Q-17 -68 -17 -42M0 -78Q17 -68 17 -42', TEAL, 1),
    ...wall(box(-60, -16, 60, 64), TEAL, 0x2a1c38),
    fill([-41.5, -21, 0, 21, 41.5].map((x) => place(ARCH, x, 14, 0.9)).join(''), WINDOW_GLOW),
    ...wall(COLUMNS, TEAL),
    ...wall('M-68 -24L0 -54 68 -24Z' + box(-64, -24, 64, -14), TEAL),
    line(pair('M0 -39Q5 -43 10 -41L10 -31Q5 -33 0 -29Z'), 0xc7964e, 1.2),
    ...wall(box(-63, 62, 63, 71) + box(-67, 71, 67, 80) + box(-71, 80, 71, 88), TEAL),
  ],
};

const DORMITORY: Drawing = {
  width: 124,
  height: 200,
  parts: [
    ...wall(box(26, -96, 38, -70), ROSE),
    ...wall(box(-54, -58, 54, 98), ROSE),
    ...wall('M-60 -58L-44 -84 44 -84 60 -58Z', ROSE, 0x22103f),
    ...wall(pair(place(ARCH, 20, -70, 0.7)), ROSE, WINDOW_GLOW),
    ...wall(place(ARCH, 0, 80, 1.8), ROSE, 0x33203c),
  ],
};

const LAMP_POST: Drawing = {
  width: 24,
  height: 104,
  parts: [
    line('M0 -30L0 48M-5 50L5 50M-4 -22L4 -22', 0x7a6cc4, 2.4),
    fill('M-7 -43L7 -43 4 -30 -4 -30Z', COLORS.lamp),
    fill('M-10 -43L0 -51 10 -43Z', 0x7a6cc4),
  ],
};

const HEDGE: Drawing = {
  width: 84,
  height: 32,
  parts: wall(
    'M-40 14Q-42 -2 -27 -2 -22 -16 -8 -9 4 -19 15 -7 30 -12 32 1 42 3 40 14Z',
    0x1c8570,
    0x0a2028,
  ),
};

const FIR = 'M0 -42L14 -16 7 -16 22 10 12 10 28 36 -28 36 -12 10 -22 10 -7 -16 -14 -16Z';

const PARK: Drawing = {
  width: 190,
  height: 100,
  parts: [
    line('M-58 30L-58 50M6 30L6 50M60 30L60 50', VIOLET, 3),
    ...wall(
      place(FIR, -58, 0) + place(FIR, 6, 12, 0.7) + place(FIR, 60, 5, 0.88),
      0x17695c,
      0x0a2028,
    ),
  ],
};

const SKYLINE: Drawing = {
  width: 360,
  height: 260,
  parts: [
    fill(
      'M-180 130L-180 -70 -160 -70 -160 -100 -148 -126 -136 -100 -136 -50 -90 -50 -90 -80 -58 -80 ' +
        '-58 -30 30 -30 30 -64 52 -86 74 -64 74 -48 128 -48 128 -96 140 -118 152 -96 152 -74 ' +
        '180 -74 180 130Z',
      0x171040,
    ),
  ],
};

const HORIZON = 506;
const NIGHT = 0x080620;
const DUSK = { quiet: 0x3a1f8a, tense: 0x8a1446 } as const;
const CLOCK = { x: 186, y: HORIZON - TOWER.height / 2 - CLOCK_RISE };
/** The gauges lie to the left of the field in a wide window, so nothing tall stands there. */
const ROW = [LIBRARY, DORMITORY, DORMITORY, LIBRARY, DORMITORY, PARK, PARK];
const PLOT_WIDTH = 190;

const FLAT = createLook({ layer: Layer.sky, color: 0x100b30 });
const LIGHT = createLook({ ...FLAT, color: COLORS.lamp, shape: 'light', additive: 1, alpha: 0.42 });
const BRASS = createLook({ ...FLAT, color: COLORS.lamp, corner: 1.5 });
const PAVING = createLook({ ...FLAT, color: 0x4a38a0, alpha: 0.55 });

function stand(list: DrawList, drawing: Drawing, x: number, forward = 0): void {
  paintSprite(list, drawing, x, HORIZON + forward - drawing.height / 2, Layer.sky);
}

export function paintCampus({ world, seconds, tension }: View, list: DrawList): void {
  paintSky(world, NIGHT, mixColors(DUSK.quiet, DUSK.tense, tension), HORIZON);
  paintStars(world, 34, 300);
  eachTile(world, SKYLINE.width - 1, 0, (_, x) => stand(list, SKYLINE, x));
  eachTile(world, PLOT_WIDTH, 0, (plot, x) => {
    const building = ROW.at(plot % ROW.length) ?? PARK;
    stand(list, building, x);
    if (building === DORMITORY) paintWindows(list, x, tension);
  });
  stand(list, TOWER, CLOCK.x);
  // The hour hand tells the week, so the semester ends at midnight.
  paintHand(list, 13, 3, seconds / SEMESTER_SECONDS);
  paintHand(list, 20, 1.8, seconds / WEEK_SECONDS);

  paintBand(world, FLAT, HORIZON, Infinity);
  eachTile(world, 120, 0, (_, x) => stand(list, HEDGE, x + 60, 4));
  // The paving and the lamps end where the cat must stop.
  for (const down of [0, 18, 46])
    list.add(PAVING, FIELD.width / 2, HORIZON + down, FIELD.width + down, 1.2);
  for (let x = 0; x <= FIELD.width; x += 45)
    paintLine(list, PAVING, { x, y: HORIZON }, { x: x * 1.128 - 23, y: HORIZON + 46 }, 1);
  for (const x of [22, 338]) {
    stand(list, LAMP_POST, x, 16);
    list.add(LIGHT, x, HORIZON - 72, 96);
    list.add(LIGHT, x, HORIZON + 18, 150, 44);
  }
}

function paintHand(list: DrawList, length: number, width: number, turns: number): void {
  paintLine(list, BRASS, CLOCK, onCircle(CLOCK, length, (turns - 0.25) * TAU), width);
}

/** More of them are lit as exams come. */
function paintWindows(list: DrawList, x: number, tension: number): void {
  for (let index = 0; index < 16; index++) {
    const [column, floor] = [index % 4, Math.floor(index / 4)];
    const pane = list.add(BRASS, x - 36 + column * 24, HORIZON - 140 + floor * 26, 11, 14);
    pane.alpha = scatter(x + index) < lerp(0.4, 1, tension) ? 0.5 : 0.08;
  }
}
