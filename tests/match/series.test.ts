import { expect, test } from 'vitest';
import { openMatch } from '../../src/match/match';
import { rematch, seriesScore } from '../../src/match/series';
import { CLASSIC, matchOf, STAMP } from '../games';

const cats = (record) => record.players.map(({ cat, wins }) => `${cat} ${wins}`);

test('a rematch swaps who starts, and each cat keeps its wins', () => {
  const first = matchOf(`${CLASSIC} a1 b1 a1`);
  const second = rematch(first, STAMP);
  expect(cats(second)).toEqual(['biscuit 0', 'mochi 1']);
  expect(second.moves).toEqual([]);
  const third = rematch(openMatch({ ...second, moves: first.record.moves }), STAMP);
  expect(cats(third)).toEqual(['mochi 1', 'biscuit 1']);
});

test('a draw is nobody’s win', () => {
  expect(seriesScore(matchOf('3x3-p2-t2-edge-spill a1 c3'))).toEqual({ wins: [0, 0], draws: 1 });
});

test('with more seats, everyone moves up one', () => {
  const next = rematch(matchOf('3x3-p3-t3-edge-spill a1 c3 b2'), STAMP);
  expect(cats(next)).toEqual(['biscuit 0', 'pudding 0', 'mochi 0']);
});
