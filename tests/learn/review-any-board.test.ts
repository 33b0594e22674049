import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Searchers } from '../../src/ai/searchers';
import { analyse } from '../../src/learn/review/analyse';
import { explain } from '../../src/learn/review/explain';
import { makeCell, parseCell } from '../../src/rules/notation';
import { legalMoves } from '../../src/rules/position';
import { parseRuleSet } from '../../src/rules/rule-set';
import { randomMoves, shapedRuleSets } from '../arbitraries';
import { matchOf } from '../games';

const NOTCHED = '5x5-p2-t0-edge-keep-mapxoooooooooooooooooooooooo';
const HOLD = '5x5-p2-t0-edge-keep-hold';

/** Each look at the clock costs `tick` milliseconds, so the times are the same on any machine. */
function* analysisOf(played, until, tick) {
  let time = 0;
  const context = { searchers: new Searchers(), now: () => (time += tick) };
  const game = { rules: played[0].before.rules, moves: played.map((move) => move.cell) };
  let began = 0;
  for (const [, scores] of analyse(context, game, until)) {
    yield { scores, took: time - began };
    began = time;
  }
}

test('every legal move of a duel on any board is scored', () => {
  const duels = shapedRuleSets.map((rules) => ({
    ...rules,
    players: 2,
    map: rules.map?.replace(/[ceg]/g, 'a').replace(/[dfh]/g, 'b'),
  }));
  fc.assert(
    fc.property(duels, fc.integer(), (rules, seed) => {
      const played = randomMoves(rules, seed);
      const scored = [...analysisOf(played, Infinity, 50)].map(({ scores }) =>
        [...scores.keys()].filter((cell) => Number.isInteger(scores[cell])).join(),
      );
      expect(scored.reverse()).toEqual(played.map(({ before }) => legalMoves(before).join()));
    }),
    { numRuns: 12 },
  );
});

test('a game of over 700 moves gets 30 s, and a quarter second where chains are long', () => {
  const played = randomMoves(parseRuleSet('15x25-p2-t0-edge-keep'), 1);
  expect(played.length).toBeGreaterThan(700);
  const [early] = analysisOf(played, 20, 1);
  expect(early.took * played.length).toBeLessThanOrEqual(32_000);
  const [late] = analysisOf(played, played.length - 20, 40);
  expect(late.took).toBeLessThanOrEqual(280);
  expect(late.scores.filter(Number.isInteger)).toHaveLength(
    legalMoves(played.at(-21).before).length,
  );
});

test.each([
  ['a corner of hexagons', '5x5-p2-t0-edge-keep-hex', 'c3', 'a1', 'missedCorner a1'],
  ['a corner of three neighbours', '5x5-p2-t0-edge-keep-hex', 'c3', 'e1', 'wrongPlace e1'],
  ['a wrapped corner', '5x5-p2-t0-edge-keep-wrap', 'c3', 'a1', 'wrongPlace a1'],
  ['a cell beside a hole', NOTCHED, 'c3', 'b1', 'missedNook b1'],
  ['a first drop', '5x5-p2-t0-edge-keep-own', 'c3', 'a1', 'wrongPlace a1'],
  ['a held corner', `${HOLD} a1 e5 a1 e3`, 'c2', 'a1', 'wrongPlace a1'],
  ['a held cell that was played', `${HOLD} a1 e5 a1 e3`, 'a1', 'c2', 'missedCell c2'],
])('the reason is true of %s', (_, text, played, best, expected) => {
  const { position } = matchOf(text);
  const at = (name) => parseCell(position.rules, name);
  const { kind, cell } = explain(position, { cell: at(played), best: at(best) }, undefined);
  expect(`${kind} ${makeCell(position.rules, cell)}`).toBe(expected);
});
