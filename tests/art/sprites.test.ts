import { expect, it } from 'vitest';
import { grainDrawing } from '../../src/art/grains';
import { CAT_COLORS } from '../../src/art/palette';
import { CROWN, HEART, PAW, SPARKLE } from '../../src/art/sprites';
import { CAT_IDS } from '../../src/core/cats';
import { cssColor } from '../../src/core/color';
import type { Drawing } from '../../src/core/drawing';
import { reach, trace } from './geometry';

function expectToFillItsBox(drawing: Drawing): void {
  expect([drawing.width, drawing.height]).toEqual([32, 32]);
  expect(reach(drawing)).toBeGreaterThan(10);
  expect(reach(drawing)).toBeLessThanOrEqual(16);
}

it.each(CAT_IDS)("%s's grain is made once, fits its box and is rimmed in its colour", (cat) => {
  const grain = grainDrawing(cat);
  expectToFillItsBox(grain);
  expect(grain.parts[0].stroke).toBe(cssColor(CAT_COLORS[cat]));
  expect(grainDrawing(cat)).toBe(grain);
});

it.each(CAT_IDS)("%s's grains stay apart however they circle", (cat) => {
  // Two grains are the closest: 0.3 of a cell apart, where a grain's 32 units are 0.34 of one.
  const spacing = (0.3 / 0.34) * 32;
  const { d, strokeWidth } = grainDrawing(cat).parts[0];
  const points = trace(d);
  const spans = points.flatMap(([x, y]) => points.map((to) => Math.hypot(to[0] - x, to[1] - y)));
  expect(Math.max(...spans) + strokeWidth).toBeLessThan(spacing);
});

it('gives each cat its own grain shape', () => {
  expect(new Set(CAT_IDS.map((cat) => grainDrawing(cat).parts[0].d)).size).toBe(CAT_IDS.length);
});

it.each(Object.entries({ PAW, SPARKLE, HEART, CROWN }))('%s fits and is white', (_, sprite) => {
  expectToFillItsBox(sprite);
  expect(sprite.parts.map((part) => part.fill)).toEqual(['#ffffff']);
});
