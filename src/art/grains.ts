import type { CatId } from '../core/cats';
import { mixColors, WHITE } from '../core/color';
import type { Drawing } from '../core/drawing';
import { CAT_COLORS } from './palette';
import { circle, fill, line, place, star, symmetric } from './shapes';
import { HEART_PATH } from './sprites';

/** An outline, and the point where the light catches it. */
type Gem = readonly [outline: string, shineX: number, shineY: number];

const CRESCENT = 'M3 -13C-17 -13 -18 13 1 13Q9 13 13 6C1 9 -5 -4 3 -13Z';

// A pair circles 28 units apart, so no gem with its rim may be wider than that in any direction.
const GEMS: Record<CatId, Gem> = {
  mochi: [circle(0, 0, 12), -4, -4],
  biscuit: [symmetric('M0 -12.4L11 0 0 12.4'), -2, -3],
  pudding: [place(HEART_PATH, 0, 0, 0.78), -5, -3.5],
  pickle: [symmetric('M0 -12L12.4 9.5 0 9.5'), -1, 0],
  mango: [symmetric('M0 -8.8L8.8 -8.8 8.8 8.8 0 8.8'), -3.5, -3.5],
  nova: [place(star(5, 13, 5.6), 0, 1), -1, -1],
  // Smaller still, since white glows the most and the arms of two crosses line up.
  sensei: [symmetric('M0 -9.5L2.6 -9.5 2.6 -2.6 9.5 -2.6 9.5 2.6 2.6 2.6 2.6 9.5 0 9.5'), 0, 0],
  comet: [place(CRESCENT, 0, 0, 0.86), -5, 1],
};

const drawings: Partial<Record<CatId, Drawing>> = {};

function drawGrain(cat: CatId): Drawing {
  const [outline, shineX, shineY] = GEMS[cat];
  const color = CAT_COLORS[cat];
  // Ever smaller, paler copies close in on the shine and stand in for a gradient.
  const gloss = [0.85, 0.7, 0.55, 0.4].map((size) =>
    fill(place(outline, shineX * (1 - size), shineY * (1 - size), size), WHITE, 0.16),
  );
  const parts = [
    line(outline, color, 3),
    fill(outline, mixColors(color, 0, 0.14)),
    ...gloss,
    fill(circle(shineX, shineY, 2.8), WHITE),
  ];
  return { width: 32, height: 32, parts };
}

export function grainDrawing(cat: CatId): Drawing {
  return (drawings[cat] ??= drawGrain(cat));
}
