import { expect, it } from 'vitest';
import { grainDrawing } from '../../src/art/grains';
import { CAT_COLORS } from '../../src/art/palette';
import { CROWN, HEART, PAW, SPARKLE } from '../../src/art/sprites';
import { CAT_IDS } from '../../src/core/cats';
import { cssColor } from '../../src/core/color';
import type { Drawing } from '../../src/core/drawing';
import { reach } from './geometry';

function expectToFillItsBox(drawing: Drawing): void {
  expect([drawing.width, drawing.height]).toEqual([32, 32]);
  expect(reach(drawing)).toBeGreaterThan(11);
  expect(reach(drawing)).toBeLessThanOrEqual(16);
}

it.each(CAT_IDS)("%s's grain is made once, fits its box and is rimmed in its colour", (cat) => {
  const grain = grainDrawing(cat);
  expectToFillItsBox(grain);
  expect(grain.parts[0].stroke).toBe(cssColor(CAT_COLORS[cat]));
  expect(grainDrawing(cat)).toBe(grain);
});

it('gives each cat its own grain shape', () => {
  expect(new Set(CAT_IDS.map((cat) => grainDrawing(cat).parts[0].d)).size).toBe(CAT_IDS.length);
});

it.each(Object.entries({ PAW, SPARKLE, HEART, CROWN }))('%s fits and is white', (_, sprite) => {
  expectToFillItsBox(sprite);
  expect(sprite.parts.map((part) => part.fill)).toEqual(['#ffffff']);
});
