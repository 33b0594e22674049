import { repeat, slab } from '../../../../art/patterns';
import { circle, fill, line, pair, place, symmetric, tube } from '../../../../art/shapes';
import { type Color, WHITE } from '../../../../core/color';
import type { Drawing, Part } from '../../../../core/drawing';
import { scatter } from '../../../../core/random';

export const NIGHT: Color = 0x07061f;
const BRICK: Color = 0x1b1240;
const MORTAR: Color = 0x392a78;
export const VIOLET: Color = 0x7d63ff;
export const LAMP: Color = 0xffc46b;

/** A row of towers, whose heights and lit windows follow from `serial`. */
function drawTowers(serial: number): Drawing {
  const parts = [0, 1, 2, 3, 4, 5].flatMap((index): Part[] => {
    const tower = serial + index * 40;
    const left = index * 32 - 94;
    const top = 12 - Math.round(scatter(tower) * 36);
    const windows = repeat(24, (pane) =>
      scatter(tower + pane + 1) < 0.4
        ? slab(left + 4 + (pane % 3) * 7, top + 5 + Math.floor(pane / 3) * 7, 3, 3, 0)
        : '',
    );
    const mast = index % 3 === 1 ? `M${left + 8} ${top}L${left + 8} ${top - 9}` : '';
    return [
      fill(slab(left + 16, top + 12 - index * 3, 16, 80, 0), 0x231457),
      fill(slab(left, top, 25, 80, 0), NIGHT),
      line(slab(left, top, 25, 80, 0) + mast, MORTAR, 1),
      fill(windows, index % 2 ? LAMP : 0x7fd8ff, 0.7),
    ];
  });
  return { width: 192, height: 76, parts };
}

export const TOWERS: readonly Drawing[] = [3, 500, 1100].map(drawTowers);

export const WATER_TOWER: Drawing = {
  width: 48,
  height: 68,
  parts: [
    line(pair('M11 10L16 33M11 11L-15 31'), VIOLET, 1.4),
    ...tube(slab(-15, -16, 30, 26, 0), VIOLET, 1.6, BRICK),
    line('M-15 -8L15 -8M-15 3L15 3' + pair('M5 -16L5 10'), MORTAR, 1.2),
    ...tube('M-19 -16L0 -30 19 -16Z', VIOLET, 1.6, BRICK),
  ],
};

/** A patch of scalloped roof tiles, which repeats in both directions. */
export const TILES: Drawing = {
  width: 148,
  height: 152,
  parts: [
    line(
      repeat(56, (index) => {
        const row = Math.floor(index / 7);
        const x = ((index % 7) - 3 + (row % 2) / 2) * 24.67;
        return place('M-12.3 0C-12 24 12 24 12.3 0', x, row * 19 - 76);
      }),
      WHITE,
      0.9,
    ),
  ],
};

export const BRICKS: Drawing = {
  width: 96,
  height: 96,
  parts: [
    fill(slab(-48, -48, 96, 96, 0), BRICK),
    line(
      repeat(8, (row) => {
        const joints = repeat(4, (joint) =>
          place('M0 0L0 12', joint * 24 + (row % 2) * 12 - 42, 0),
        );
        return place(`M-48 0L48 0${joints}`, 0, row * 12 - 47);
      }),
      MORTAR,
      0.8,
    ),
  ],
};

/** One of the café's upstairs windows, under a striped awning. */
export const WINDOW: Drawing = {
  width: 56,
  height: 56,
  parts: [
    fill(slab(-17, -14, 34, 36, 0), 0xb8703a),
    fill(pair('M17 -14L5 -14Q7 4 17 10Z'), 0x7a2a5a),
    fill(place(symmetric('M0 -5L4 -5 8 -10 8 0 5 4 9 12 0 12'), 0, 10), NIGHT),
    fill(pair(circle(3.4, 9.5, 1.2)), LAMP),
    line(slab(-17, -14, 34, 36, 0) + 'M-21 23L21 23', VIOLET, 1.4),
    ...tube(symmetric('M0 -22L19 -22 24 -10 0 -10'), VIOLET, 1.4, BRICK),
    fill('M-3 -21L3 -21 4 -11 -4 -11Z' + pair('M9 -21L14 -21 18 -11 12 -11Z'), VIOLET, 0.7),
  ],
};

export const POT_PLANT: Drawing = {
  width: 30,
  height: 36,
  parts: [
    ...tube(pair('M0 5Q1 -7 12 -8 11 3 0 5') + 'M0 4Q-7 -7 0 -16 7 -7 0 4', 0x1f9d78, 1.3, NIGHT),
    ...tube(symmetric('M0 5L8 5 6 16 0 16'), 0xb0603a, 1.3, BRICK),
  ],
};

/** The centre circle has ears and whiskers. */
export const CENTRE_MARK: Drawing = {
  width: 132,
  height: 100,
  parts: [
    line(circle(0, 0, 38) + pair('M12 -36L35 -47 35 -15M44 10L63 13M41 19L58 28'), WHITE, 1.6),
  ],
};

/** It hangs from the drawing's centre. */
export const PENNANT: Drawing = {
  width: 16,
  height: 28,
  parts: [fill('M-6 0L6 0 0 12Z', WHITE, 0.45), line('M-6 0L6 0 0 12Z', WHITE, 1)],
};

/** A lamp's cone, pointing down. Its layers add up towards the lamp. */
export const BEAM: Drawing = {
  width: 32,
  height: 64,
  parts: Array.from({ length: 16 }, (_, layer) => {
    const cone = place('M0 0L15 58Q0 70 -15 58Z', 0, -32, 1 - layer * 0.04);
    return fill(cone, WHITE, 0.035);
  }),
};
