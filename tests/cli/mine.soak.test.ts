import { expect, test } from 'vitest';
import { run } from './run';

test('the miner repeats itself for a seed', () => {
  const [first, again] = [1, 1].map(() => run(['mine', '--each', '1', '--seed', '5']).out);
  expect(JSON.parse(first)).toHaveLength(8);
  expect(again).toBe(first);
});

test('the miner sets up a week of dailies, and names the collections that it knows', () => {
  const week = JSON.parse(run(['mine', 'dailies', '--each', '1']).out);
  expect(week.map((line) => line.split(' | ')[2]).join('')).toBe('2223334');
  expect(run(['mine', 'gold']).error).toContain('"gold" is none of games, boards, dailies');
});
