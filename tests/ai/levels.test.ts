import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asTwoSided } from '../../src/ai/bitboard/two-sided';
import { chooseMove } from '../../src/ai/choose-move';
import { packWeights, unpackWeights, weightCount } from '../../src/ai/evaluation/weights';
import weights from '../../src/ai/evaluation/weights.json';
import { deepen } from '../../src/ai/search/deepen';
import { Searchers } from '../../src/ai/searchers';
import { train } from '../../src/ai/training/train';
import { LEVELS } from '../../src/core/levels';
import { cellsStolen, playMove } from '../../src/rules/move';
import { isLegal, isOver, legalMoves, startPosition } from '../../src/rules/position';
import { parseRuleSet, PRESETS } from '../../src/rules/rule-set';
import { randomMoves, ruleSets } from '../arbitraries';
import { matchOf } from '../games';
import { choose, context, play } from './play';

test('every level moves legally under any rules, with any number of seats', () => {
  fc.assert(
    fc.property(ruleSets, fc.integer(), (rules, seed) => {
      const moves = randomMoves(rules, seed);
      for (const { before } of [moves[0], moves[moves.length >> 1], moves.at(-1)]) {
        for (const level of LEVELS)
          expect(isLegal(before, choose(before, level, seed, 2))).toBe(true);
      }
    }),
    { numRuns: 30 },
  );
});

test.each(['hard', 'expert', 'master'])('%s takes a win in one, and avoids giving one', (level) => {
  const winsFor = (position, seat) =>
    position.status.kind === 'won' && position.status.seat === seat;
  const small = ruleSets.map((rules) => ({
    ...rules,
    players: 2,
    cols: 3 + (rules.cols % 3),
    rows: 3 + (rules.rows % 3),
  }));
  fc.assert(
    fc.property(small, fc.integer(), (rules, seed) => {
      for (const { before, seat } of randomMoves(rules, seed).slice(-5)) {
        const worth = (cell) => {
          const { after } = playMove(before, cell);
          if (winsFor(after, seat)) return 1;
          const replies = legalMoves(after).map((reply) => playMove(after, reply).after);
          return [after, ...replies].some((it) => winsFor(it, 1 - seat)) ? -1 : 0;
        };
        expect(worth(choose(before, level, seed, 1))).toBe(
          Math.max(...legalMoves(before).map(worth)),
        );
      }
    }),
  );
});

test.each(LEVELS.slice(2))('%s saves a ready cell that its rival is about to take', (level) => {
  const { position } = matchOf('5x5-p2-t0-edge-spill c3 d3 c3 d3 c3 d3 a1 e5 d2 a5 d2 e1');
  const saves = Array.from({ length: 40 }, (_, seed) =>
    playMove(position, choose(position, level, seed)),
  );
  expect(saves.filter((move) => cellsStolen(move).length > 0).length).toBeGreaterThanOrEqual(36);
});

test.each(LEVELS)('%s plays a new game for each seed, and the same for the same', (level) => {
  const games = [1, 2, 3, 4, 1].map((seed) =>
    play(PRESETS.quick, [level, level], seed).moves.join(),
  );
  expect(new Set(games).size).toBe(4);
  expect(games[4]).toBe(games[0]);
});

test('near the count, the search agrees with plain minimax', () => {
  const minimax = (position) => {
    const mover = position.played & 1;
    const value = ({ after }) => {
      if (!isOver(after)) return -minimax(after);
      return after.status.kind === 'draw' ? 0 : Number(after.status.seat === mover) * 2 - 1;
    };
    return Math.max(...legalMoves(position).map((cell) => value(playMove(position, cell))));
  };
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const moves = randomMoves(parseRuleSet('3x4-p2-t12-edge-spill'), seed);
      fc.pre(moves.length === 12);
      const { before } = moves[8];
      const candidates = legalMoves(before).map((cell) => ({ cell, noise: 0 }));
      const { score } = deepen(
        context.searchers.loaded(asTwoSided(before), false),
        candidates,
        Infinity,
        () => false,
      );
      expect(Math.sign(score) + 0).toBe(minimax(before) + 0);
    }),
  );
});

test('master stops when its time is up', () => {
  let time = 0;
  const clocked = { searchers: new Searchers(), now: () => time++ };
  chooseMove(clocked, startPosition(PRESETS.chainReaction), {
    level: 'master',
    seed: 1,
    movetime: 40,
  });
  expect(time).toBe(41);
});

test('training repeats itself for a seed', () => {
  const plan = { ruleSets: [PRESETS.knockout], games: 40, depth: 1 };
  const [first, again, other] = [1, 1, 2].map(
    (seed) => packWeights(train(plan, seed, () => {})).spill,
  );
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test('the shipped weights are whole, and within 60 kB gzipped', () => {
  expect(Object.values(weights).map((letters) => letters.length)).toEqual(
    Object.keys(weights).map(weightCount),
  );
  expect(packWeights(unpackWeights(weights))).toEqual(weights);
  expect(gzipSync(readFileSync('src/ai/evaluation/weights.json')).length).toBeLessThanOrEqual(
    60_000,
  );
});
