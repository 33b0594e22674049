import { expect, test } from 'vitest';
import { run } from './run';

test('the miner repeats itself for a seed', () => {
  const [first, again] = [1, 1].map(() => run(['mine', '--each', '1', '--seed', '5']).out);
  expect(JSON.parse(first)).toHaveLength(8);
  expect(again).toBe(first);
});
