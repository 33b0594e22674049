import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseMove } from '../../src/ai/choose-move';
import { facesCopycat } from '../../src/ai/copycat';
import { meanLimitsAt } from '../../src/ai/scale';
import { HIGHEST_RATING, LEVEL_RATINGS, LOWEST_RATING } from '../../src/core/levels';
import { gridOf } from '../../src/rules/grid';
import { playMove } from '../../src/rules/move';
import { isLegal, isOver, isReady, legalMoves, startPosition } from '../../src/rules/position';
import { PRESETS } from '../../src/rules/rule-set';
import { randomMoves, shapedRuleSets } from '../arbitraries';
import { matchOf, QUICK } from '../games';
import { choose, context } from './play';

const ratings = (most = HIGHEST_RATING) => fc.integer({ min: LOWEST_RATING, max: most });
const duels = fc.constantFrom(PRESETS.knockout, PRESETS.quick, PRESETS.classic);
const chooseAt = (position, rating, seed, movetime) =>
  chooseMove(context, position, { level: 'easy', rating, seed, movetime });

test('every rating moves legally on any board, with any number of seats', () => {
  fc.assert(
    fc.property(shapedRuleSets, ratings(), fc.integer(), (rules, rating, seed) => {
      const moves = randomMoves(rules, seed);
      for (const { before } of [moves[0], moves[moves.length >> 1], moves.at(-1)])
        expect(isLegal(before, chooseAt(before, rating, seed).cell)).toBe(true);
    }),
    { numRuns: 30 },
  );
});

test('a higher rating never sees less', () => {
  for (let rating = LOWEST_RATING; rating < HIGHEST_RATING; rating += 10) {
    const [lower, higher] = [meanLimitsAt(rating), meanLimitsAt(rating + 10)];
    const keys = ['steals', 'others', 'care', 'depth', 'nodes'];
    expect(keys.filter((key) => higher[key] < lower[key])).toEqual([]);
    expect(keys.some((key) => higher[key] > lower[key])).toBe(true);
  }
});

test.each(['tricky', 'hard', 'expert'])('%s is its rating, move for move', (level) => {
  for (const [seed, { before }] of randomMoves(PRESETS.knockout, 1).entries()) {
    const order = { level, seed };
    expect(chooseAt(before, LEVEL_RATINGS[level], seed)).toEqual(
      chooseMove(context, before, order),
    );
  }
});

test('the top of the scale ends its search by nodes, whatever time it has', () => {
  const position = startPosition(PRESETS.knockout);
  const choice = chooseAt(position, HIGHEST_RATING, 1);
  expect(chooseAt(position, HIGHEST_RATING, 1, 50)).toEqual(choice);
  expect(choice.search.nodes / meanLimitsAt(HIGHEST_RATING).nodes).toBeCloseTo(1, 0);
});

test('no rating passes over a win that takes one wave or none', () => {
  let seen = 0;
  fc.assert(
    fc.property(duels, ratings(), fc.integer(), (rules, rating, seed) => {
      for (const { before, seat } of randomMoves(rules, seed)) {
        const wins = ({ after: { status } }) => status.kind === 'won' && status.seat === seat;
        const moves = legalMoves(before).map((cell) => playMove(before, cell));
        if (!moves.some((move) => wins(move) && move.waves.length <= 1)) continue;
        expect(wins(playMove(before, chooseAt(before, rating, seed).cell))).toBe(true);
        seen++;
      }
    }),
    { numRuns: 60 },
  );
  expect(seen).toBeGreaterThan(5);
});

test('a rating that does not look at the reply never feeds a ready rival, if it can help it', () => {
  const { neighbours } = gridOf(PRESETS.knockout);
  let seen = 0;
  fc.assert(
    fc.property(ratings(1400), fc.integer(), (rating, seed) => {
      for (const { before, seat } of randomMoves(PRESETS.knockout, seed)) {
        const isThreat = (cell) => before.owners[cell] === 1 - seat && isReady(before, cell);
        const quiet = legalMoves(before).filter((cell) => !isReady(before, cell));
        const gifts = quiet.filter((cell) => neighbours[cell].some(isThreat));
        const losesAtOnce = (cell) => {
          const { after } = playMove(before, cell);
          return legalMoves(after).some((reply) => isOver(playMove(after, reply).after));
        };
        const { cell } = chooseAt(before, rating, seed);
        seen += gifts.length;
        const better = gifts.includes(cell) ? quiet.filter((it) => !gifts.includes(it)) : [];
        expect(better.filter((it) => !losesAtOnce(it))).toEqual([]);
      }
    }),
    { numRuns: 30 },
  );
  expect(seen).toBeGreaterThan(100);
});

test.each([
  [`${QUICK} a1 e5 b2 d4 b2 d4`, true],
  [`${QUICK} a1 e5 b2 d4`, false],
  [`${QUICK} a1 e5 b2 d4 b2 d2`, false],
  ['5x5-p2-t0-edge-spill a1 e5 b2 d4 b2 d4', false],
  ['5x5-p2-t20-edge-spill-mapoooooo3aooooooooooo3boooooo a1 e1 a2 e2 a3 d1', false],
])('whether the rival is copying in %s', (text, copying) => {
  expect(facesCopycat(matchOf(text).position)).toBe(copying);
});

test.each([
  ['hard', 0.65],
  ['master', 0.9],
])('on Quick, %s is not held to a draw by the opposite cell', (level, least) => {
  const games = 20;
  let points = 0;
  for (let game = 0; game < games; game++) {
    let position = startPosition(PRESETS.quick);
    let cell = 0;
    while (!isOver(position)) {
      const seed = game * 100 + position.played;
      if (position.played % 2 === 0) cell = choose(position, level, seed, 3);
      else cell = isLegal(position, 24 - cell) ? 24 - cell : choose(position, 'tricky', seed);
      position = playMove(position, cell).after;
    }
    points += position.status.kind === 'draw' ? 0.5 : Number(position.status.seat === 0);
  }
  expect(points / games).toBeGreaterThanOrEqual(least);
});
