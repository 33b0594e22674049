import { expect, test } from 'vitest';
import { quickCos, quickSin } from '../../src/core/quick-sine';

test.each([-20, 0, 1e6])('quick sines from %d on are right to a thousandth', (from) => {
  const angles = Array.from({ length: 2000 }, (_, step) => from + step / 100);
  const errors = angles.flatMap((angle) => [
    Math.abs(quickSin(angle) - Math.sin(angle)),
    Math.abs(quickCos(angle) - Math.cos(angle)),
  ]);
  expect(Math.max(...errors)).toBeLessThan(0.001);
});
