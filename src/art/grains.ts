import type { CatId } from '../core/cats';
import { mixColors, WHITE } from '../core/color';
import type { Drawing } from '../core/drawing';
import { CAT_COLORS } from './palette';
import { circle, fill, line, place, star, symmetric } from './shapes';
import { HEART_PATH } from './sprites';

/** An outline, and the point where the light catches it. */
type Gem = readonly [outline: string, shineX: number, shineY: number];

const GEMS: Record<CatId, Gem> = {
  mochi: [circle(0, 0, 12), -4, -4],
  biscuit: [symmetric('M0 -14L12 0 0 14'), -2, -3],
  pudding: [place(HEART_PATH, 0, 0, 0.9), -6, -4],
  pickle: [symmetric('M0 -13L14 11 0 11'), -1, 0],
  mango: [symmetric('M0 -10L10 -10 10 10 0 10'), -4, -4],
  nova: [place(star(5, 14.5, 6), 0, 1), -1, -1],
  sensei: [symmetric('M0 -13L3 -13 3 -3 13 -3 13 3 3 3 3 13 0 13'), 0, 0],
  comet: ['M3 -13C-17 -13 -18 13 1 13Q9 13 13 6C1 9 -5 -4 3 -13Z', -6, 1],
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
