import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseMove } from '../../src/ai/choose-move';
import { LEVELS } from '../../src/core/levels';
import { playMove } from '../../src/rules/move';
import { isLegal, legalMoves, seatToMove } from '../../src/rules/position';
import { parseRuleSet } from '../../src/rules/rule-set';
import { randomMoves, shapedRuleSets } from '../arbitraries';
import { choose, context, play } from './play';

test('every level moves legally on any board, with any number of seats', () => {
  fc.assert(
    fc.property(shapedRuleSets, fc.integer(), (rules, seed) => {
      const moves = randomMoves(rules, seed);
      for (const { before } of [...moves.slice(0, 2), moves[moves.length >> 1], moves.at(-1)]) {
        for (const level of LEVELS)
          expect(isLegal(before, choose(before, level, seed, 3))).toBe(true);
      }
    }),
    { numRuns: 30 },
  );
});

test('hard never misses a win in one, in a duel or a crowd', () => {
  const endings = new Set();
  fc.assert(
    fc.property(shapedRuleSets, fc.integer(), (rules, seed) => {
      for (const { before } of randomMoves(rules, seed).slice(-3)) {
        const wins = legalMoves(before).filter((cell) => {
          const { status } = playMove(before, cell).after;
          return status.kind === 'won' && status.seat === seatToMove(before);
        });
        if (wins.length === 0) continue;
        expect(wins).toContain(choose(before, 'hard', seed));
        endings.add(playMove(before, wins[0]).after.status.by);
      }
    }),
    { numRuns: 120 },
  );
  expect(endings).toEqual(new Set(['wipeout', 'count']));
});

test.each([
  '5x6-p2-t0-edge-keep-hex',
  '5x5-p2-t0-edge-spill-wrap',
  '5x5-p2-t0-edge-keep-mapxoooxoooooooxoooooooxooox',
  '6x6-p2-t0-edge-keep-hold',
  '5x5-p2-t200-flat-spill-own',
])('on %s, hard beats medium and expert beats tricky', (name) => {
  const rules = parseRuleSet(name);
  for (const pair of [
    ['hard', 'medium'],
    ['expert', 'tricky'],
  ]) {
    const won = Array.from({ length: 20 }, (_, seed) => {
      const seat = seed % 2;
      return play(rules, seat ? pair.toReversed() : pair, seed).winners.join() === String(seat);
    });
    expect(won.filter(Boolean).length).toBeGreaterThanOrEqual(14);
  }
});

test.each(['15x25-p8-t0-edge-keep', '20x20-p2-t0-edge-keep-hex'])(
  'on %s, master stops in its first pass when time is up',
  (name) => {
    const { before } = randomMoves(parseRuleSet(name), 1, 600).at(-1);
    const order = { level: 'master', seed: 1, movetime: 0 };
    const { cell, search } = chooseMove(context, before, order);
    expect(isLegal(before, cell)).toBe(true);
    expect(search.nodes).toBeLessThanOrEqual(legalMoves(before).length + 1);
  },
);
