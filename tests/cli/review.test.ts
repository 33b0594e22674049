import { expect, test } from 'vitest';
import { run } from './run';

test('review prints the published JSON, the same on every run', () => {
  const [first, second] = [1, 2].map(() => run(['review'], '3x3-p2-t6-edge-spill a1 b1 a1'));
  expect(second).toEqual(first);
  const { turningPoint, moves, ...rest } = JSON.parse(first.out);
  expect([first.status, turningPoint, moves.length, rest]).toEqual([0, 2, 3, {}]);
  expect(moves[1]).toEqual({
    n: 2,
    cell: 'b1',
    best: expect.stringMatching(/^[a-c][1-3]$/),
    verdict: 'blunder',
    before: expect.any(Number),
    after: 0,
    text: expect.stringContaining('b1 lets Mochi topple a1 and wipe Biscuit out at once.'),
    line: ['b1', 'a1'],
  });
});

test('review takes a game without moves, and refuses a bad one as replay does', () => {
  expect(run(['review'], '3x3-p3-t6-edge-spill').out).toBe('{"turningPoint":null,"moves":[]}');
  const bad = '5x5-p2-t20-edge-spill c3 c3';
  expect(run(['review'], bad)).toEqual(run(['replay'], bad));
});
