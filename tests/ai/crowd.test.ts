import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseMove } from '../../src/ai/choose-move';
import { CrowdBoard } from '../../src/ai/crowd/crowd-board';
import { Judge, WEIGHT_COUNT } from '../../src/ai/crowd/judge';
import { crowdStrengthAt } from '../../src/ai/crowd/strength';
import { trainCrowd } from '../../src/ai/crowd/training';
import { packCrowdWeights, unpackCrowdWeights } from '../../src/ai/crowd/weights';
import packedWeights from '../../src/ai/crowd/weights.json';
import { HIGHEST_RATING, LOWEST_RATING } from '../../src/core/levels';
import { playMove } from '../../src/rules/move';
import {
  countCells,
  isLegal,
  isOver,
  legalMoves,
  seatToMove,
  startPosition,
  winnersOf,
} from '../../src/rules/position';
import { parseRuleSet } from '../../src/rules/rule-set';
import { seatsLeft } from '../../src/rules/turn-order';
import { randomMoves, ruleSets, shapedRuleSets } from '../arbitraries';
import { choose, context } from './play';

const anyRules = fc.oneof(ruleSets, shapedRuleSets);
const weights = unpackCrowdWeights(packedWeights);
const seatsOf = (rules) => [...Array(rules.players).keys()];
const shareOf = (winners, seat) => (winners.includes(seat) ? 1 / winners.length : 0);
const hasWon = ({ status }, seat) => status.kind === 'won' && status.seat === seat;
const crowdedPositions = (rules, seed) =>
  randomMoves(rules, seed)
    .map(({ before }) => before)
    .filter((position) => seatsLeft(position).length > 2);

test('the crowd’s board plays whole games as the plain rules do', () => {
  fc.assert(
    fc.property(anyRules, fc.integer(), (rules, seed) => {
      const board = new CrowdBoard(rules).load(startPosition(rules));
      for (const { before, cell, after } of randomMoves(rules, seed)) {
        const legal = [...before.owners.keys()].filter((place) => board.isLegal(place));
        board.play(cell);
        const seats = seatsOf(rules).filter((seat) => board.isIn(seat));
        expect(
          [legal, board.grains, board.owners, board.counts, seats, board.mover].join('|'),
        ).toBe(
          [
            legalMoves(before),
            after.grains,
            after.owners,
            countCells(after, rules.players),
            seatsLeft(after),
            seatToMove(after),
          ].join('|'),
        );
        if (!isOver(after)) continue;
        for (const seat of seatsOf(rules))
          expect(board.shareOf(seat)).toBe(shareOf(winnersOf(after.status), seat));
      }
    }),
    { numRuns: 100 },
  );
});

test('the judge shares one win among the seats that are left, whatever it judged before', () => {
  fc.assert(
    fc.property(anyRules, fc.integer(), (rules, seed) => {
      const board = new CrowdBoard(rules);
      const judge = new Judge(board, weights);
      for (const { before } of randomMoves(rules, seed).filter((_, turn) => turn % 7 === 0)) {
        const chances = [...judge.judge(board.load(before))];
        expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
        expect(seatsOf(rules).filter((seat) => chances[seat] > 0)).toEqual(seatsLeft(before));
        expect([...new Judge(board, weights).judge(board)]).toEqual(chances);
      }
    }),
    { numRuns: 40 },
  );
});

test('every rating moves legally in a crowd, and the same again for a seed', () => {
  const ratings = fc.integer({ min: LOWEST_RATING, max: HIGHEST_RATING });
  fc.assert(
    fc.property(anyRules, fc.integer(), ratings, (rules, seed, rating) => {
      const positions = crowdedPositions(rules, seed);
      fc.pre(positions.length > 0);
      const position = positions.at(seed % positions.length);
      const order = { level: 'master', rating, seed };
      const choice = chooseMove(context, position, order);
      expect(isLegal(position, choice.cell)).toBe(true);
      choose(positions[0], 'expert', seed + 1);
      expect(chooseMove(context, position, order)).toEqual(choice);
    }),
    { numRuns: 30 },
  );
});

test('a higher rating never sees less', () => {
  for (let rating = LOWEST_RATING; rating < HIGHEST_RATING; rating += 25) {
    const [lower, higher] = [crowdStrengthAt(rating), crowdStrengthAt(rating + 25)];
    expect(higher).not.toEqual(lower);
    for (const key of Object.keys(lower)) expect(+higher[key]).toBeGreaterThanOrEqual(+lower[key]);
  }
});

test.each(['hard', 'expert', 'master'])(
  'in a crowd, %s takes a win in one and gives none',
  (level) => {
    const telling = new Set();
    for (const name of [
      '3x3-p3-t0-edge-keep',
      '3x4-p3-t14-edge-spill',
      '4x4-p4-t24-edge-keep-hex',
    ]) {
      for (let seed = 0; seed < 25; seed++) {
        for (const position of crowdedPositions(parseRuleSet(name), seed).slice(-3)) {
          const seat = seatToMove(position);
          const worth = (cell) => {
            const { after } = playMove(position, cell);
            if (hasWon(after, seat)) return 1;
            if (isOver(after)) return winnersOf(after.status).includes(seat) ? 0 : -1;
            const wins = (reply) => hasWon(playMove(after, reply).after, seatToMove(after));
            return legalMoves(after).some(wins) ? -1 : 0;
          };
          const worths = legalMoves(position).map(worth);
          expect(worth(choose(position, level, seed, 2))).toBe(Math.max(...worths));
          if (new Set(worths).size > 1) telling.add(Math.max(...worths));
        }
      }
    }
    expect(telling).toEqual(new Set([0, 1]));
  },
);

test('among eight seats on the largest board, master stops when its time is up', () => {
  const position = crowdedPositions(parseRuleSet('15x25-p8-t0-edge-keep'), 1).at(-1);
  let time = 0;
  const clocked = { ...context, now: () => time++ };
  const order = { level: 'master', seed: 1, movetime: 20 };
  const { cell, search } = chooseMove(clocked, startPosition(position.rules), order);
  expect(isLegal(startPosition(position.rules), cell)).toBe(true);
  expect(search.depth).toBeGreaterThan(1);
  // The clock is read after every look at the 375 moves, or nearly as many.
  expect(search.nodes).toBeLessThanOrEqual(21 * 375);
  expect(isLegal(position, chooseMove(clocked, position, order).cell)).toBe(true);
});

test('training for crowds repeats itself for a seed', () => {
  const [first, again, other] = [1, 1, 2].map((seed) =>
    packCrowdWeights(trainCrowd([parseRuleSet('4x4-p3-t0-edge-spill')], 10, seed, () => {})),
  );
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test('the shipped weights for crowds are whole, and within 6 kB gzipped', () => {
  expect(weights).toHaveLength(WEIGHT_COUNT);
  expect(packCrowdWeights(weights)).toBe(packedWeights);
  expect(gzipSync(readFileSync('src/ai/crowd/weights.json')).length).toBeLessThanOrEqual(6000);
});
