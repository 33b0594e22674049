import { expect, test } from 'vitest';
import { sigmoid } from '../../src/core/geometry';
import { createRandom } from '../../src/core/random';
import { fitSlope } from '../../src/learn/review/calibration';
import { chancesOf } from '../../src/learn/review/chances';
import { explain } from '../../src/learn/review/explain';
import { judge } from '../../src/learn/review/judge';
import { parseGameText } from '../../src/rules/game-text';
import { makeCell, parseCell } from '../../src/rules/notation';
import { QUICK, matchOf } from '../games';
import { review } from './review';

test('the move that allows a wipe-out is the turning point, and is named', () => {
  const { judgements, turningPoint, graph, accuracy } = review(parseGameText(`${QUICK} a1 b1 a1`));
  expect(judgements[1]).toMatchObject({ mark: 'blunder', forced: 'allowedWin', after: 0 });
  expect(judgements[2]).toMatchObject({ mark: null, forced: null, loss: 0 });
  expect([turningPoint, graph[2], graph[3]]).toEqual([1, 1, 1]);
  expect(accuracy[0]).toBeGreaterThan(accuracy[1]);
});

test('a missed forced win is named', () => {
  expect(review(parseGameText(`${QUICK} a1 b1 e5`)).judgements[2]).toMatchObject({
    forced: 'missedWin',
    best: 0,
  });
});

test.each([
  [4.5, null],
  [5.5, 'inaccuracy'],
  [9.5, 'inaccuracy'],
  [10.5, 'mistake'],
  [14.5, 'mistake'],
  [15.5, 'blunder'],
])('losing %f points is marked %s', (points, mark) => {
  let score = 0;
  while (chancesOf(score, 'count') > 0.5 - points / 100) score--;
  expect(judge(matchOf(QUICK).position, [0, score], 1).mark).toBe(mark);
});

test.each([
  ['a1 b1', 'e5', 'a1', undefined, 'missedFinish a1 0'],
  ['a1', 'b1', 'e5', 'a1', 'allowedFinish a1 0'],
  ['a1 c3 e5', 'b1', 'e1', 'a1', 'punished b1 1'],
  ['a1 c3 e5', 'b1', 'e1', 'e5', 'exposed b1 1'],
  ['a1 b1 e5 c3', 'e1', 'a1', undefined, 'missedSteal a1 1'],
  ['a1 c3', 'a1', 'e5', undefined, 'wastedTopple a1 0'],
  ['a1 c3', 'c2', 'e5', undefined, 'lostRace c3 0'],
  ['e5 b1', 'c4', 'a1', undefined, 'missedThreat b1 0'],
  ['a1 c3', 'c5', 'e5', undefined, 'missedCorner e5 1'],
  ['b2 d4', 'b2', 'c1', undefined, 'missedCell c1 1'],
  ['b2 d4', 'c1', 'b2', undefined, 'missedBuild b2 2'],
])('after %s, %s in place of %s is explained (%#)', (moves, played, best, reply, expected) => {
  const { position } = matchOf(`${QUICK} ${moves}`);
  const at = (name) => name && parseCell(position.rules, name);
  const { kind, cell, count } = explain(position, { cell: at(played), best: at(best) }, at(reply));
  expect(`${kind} ${makeCell(position.rules, cell)} ${count}`).toBe(expected);
});

test('the fit recovers a known curve', () => {
  const random = createRandom(1);
  const logits = Array.from({ length: 20_000 }, () => random() * 6 - 3);
  const samples = logits.map((logit) => ({
    logit,
    result: Number(random() < sigmoid(1.4 * logit)),
  }));
  expect(fitSlope(samples)).toBeCloseTo(1.4, 1);
});
