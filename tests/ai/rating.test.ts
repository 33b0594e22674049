import { expect, test } from 'vitest';
import { eloOf, rate } from '../../src/ai/rating';

test('plain wins and losses give the textbook Wilson interval', () => {
  const { score, low, high } = rate([...Array(75).fill(1), ...Array(25).fill(0)]);
  expect([score, low, high].map((share) => share.toFixed(3))).toEqual(['0.750', '0.657', '0.825']);
});

test('a clean sweep still has an interval', () => {
  expect(rate(Array(10).fill(1)).low).toBeCloseTo(0.722, 3);
});

test('three to one is 191 Elo', () => {
  expect(Math.round(eloOf(0.75))).toBe(191);
});
