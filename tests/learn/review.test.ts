import { expect, test } from 'vitest';
import { chooseMove } from '../../src/ai/choose-move';
import { Searchers } from '../../src/ai/searchers';
import { sigmoid } from '../../src/core/geometry';
import { createRandom } from '../../src/core/random';
import { analyse } from '../../src/learn/review/analyse';
import { fitSlope } from '../../src/learn/review/calibration';
import { chancesOf } from '../../src/learn/review/chances';
import { explain } from '../../src/learn/review/explain';
import { judge } from '../../src/learn/review/judge';
import { reportOn } from '../../src/learn/review/report';
import { finalPosition, positionsOf } from '../../src/rules/game';
import { parseGameText } from '../../src/rules/game-text';
import { makeCell, parseCell } from '../../src/rules/notation';
import { isOver } from '../../src/rules/position';
import { PRESETS } from '../../src/rules/rule-set';
import { QUICK, matchOf } from '../games';

/** Its clock moves on with each look at it, so the analysis is the same on any machine. */
function review(game) {
  let ticks = 0;
  const analysis = [];
  const context = { searchers: new Searchers(), now: () => (ticks += 2) };
  for (const [turn, scores] of analyse(context, game, Infinity)) analysis[turn] = scores;
  return reportOn(positionsOf(game), game.moves, analysis);
}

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

test.each(['quick', 'knockout'])(
  'the graph of good %s play does not saw with the side to move',
  (preset) => {
    const context = { searchers: new Searchers(), now: () => 0 };
    const rises = [1, 2, 3].flatMap((seed) => {
      const game = { rules: PRESETS[preset], moves: [] };
      while (game.moves.length < 14 && !isOver(finalPosition(game))) {
        game.moves.push(
          chooseMove(context, finalPosition(game), { level: 'master', seed, depth: 7 }).cell,
        );
      }
      const { graph, judgements } = review(game);
      // A marked move is a real fall, so only the others can show a saw.
      const sound = [...game.moves.keys()].filter((turn) => judgements[turn].mark === null);
      return sound.map((turn) => (graph[turn + 1] - graph[turn]) * (turn % 2 ? -1 : 1));
    });
    // A saw would show as a steady gain, or loss, for whoever has just moved.
    expect(Math.abs(rises.reduce((sum, rise) => sum + rise) / rises.length)).toBeLessThan(0.015);
  },
);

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
