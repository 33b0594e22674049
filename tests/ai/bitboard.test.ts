import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEAT_B } from '../../src/ai/bitboard/bit-layout';
import { asTwoSided } from '../../src/ai/bitboard/two-sided';
import { countSequences } from '../../src/ai/count-sequences';
import { PatternBoard } from '../../src/ai/evaluation/pattern-board';
import { PATTERN_SPACE, PATTERNS } from '../../src/ai/evaluation/patterns';
import { createRandom } from '../../src/core/random';
import { playMove } from '../../src/rules/move';
import { perft } from '../../src/rules/perft';
import { isReady, legalMoves } from '../../src/rules/position';
import { PRESETS } from '../../src/rules/rule-set';
import { randomMoves, ruleSets } from '../arbitraries';
import vectors from '../fixtures/rules-vectors.json';
import { matchOf } from '../games';

const twoSeatRules = fc.oneof(
  fc.constantFrom(...Object.values(PRESETS)),
  ruleSets.map((rules) => ({ ...rules, players: 2 })),
);

/** Late positions, where the chains are long. */
const latePositions = (rules, seed) =>
  randomMoves(rules, seed)
    .slice(-6)
    .map((move) => move.before);

function loaded(position) {
  const board = new PatternBoard(position.rules);
  board.load(asTwoSided(position));
  return board;
}

test.each(vectors.perft)('perft of $rules', ({ rules, moves, counts }) => {
  const { position } = matchOf(`${rules} ${moves}`);
  expect(counts.map((_, index) => countSequences(position, index + 1))).toEqual(counts);
});

test('perft agrees with the plain rules up to the end of a game', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(PRESETS)), fc.integer(), (rules, seed) => {
      const position = latePositions(rules, seed).at(-2);
      expect(countSequences(position, 3)).toBe(perft(position, 3));
    }),
    { numRuns: 12 },
  );
});

test('every move gives the board that the plain rules give, and undo takes it back', () => {
  fc.assert(
    fc.property(twoSeatRules, fc.integer(), (rules, seed) => {
      for (const position of latePositions(rules, seed)) {
        const board = loaded(position);
        const patterns = board.patterns.join();
        for (const cell of legalMoves(position)) {
          const { after } = playMove(position, cell);
          expect(board.play(cell)).toBe(after.status.by === 'wipeout');
          if (after.status.by === 'wipeout') continue;
          const cells = after.grains.map(
            (_, it) => `${board.bare.grainsIn(it)}${board.bare.has(SEAT_B, it)}`,
          );
          expect(cells.join()).toBe(
            after.grains.map((grains, it) => `${grains}${after.owners[it] === 1}`).join(),
          );
          const fresh = new PatternBoard(rules);
          fresh.load({ ...after, lastTurn: rules.turns });
          expect(board.patterns.join()).toBe(fresh.patterns.join());
          board.undo();
        }
        expect(board.patterns.join()).toBe(patterns);
      }
    }),
    { numRuns: 40 },
  );
});

test('a quiet move’s worth is known without playing it', () => {
  const random = createRandom(1);
  const table = Int16Array.from({ length: PATTERN_SPACE }, () => random() * 200);
  fc.assert(
    fc.property(twoSeatRules, fc.integer(), (rules, seed) => {
      const [position] = latePositions(rules, seed);
      const board = loaded(position);
      for (const cell of legalMoves(position).filter((it) => !isReady(position, it))) {
        const foretold = board.worth(table) + board.quietChange(table, cell, position.played & 1);
        board.play(cell);
        expect(board.worth(table)).toBe(foretold);
        board.undo();
      }
    }),
  );
});

test('each pattern has an index of its own, and every cell has a pattern', () => {
  const indices = new Set(PATTERNS.map((pattern) => pattern.indices[0]));
  expect(indices.size).toBe(PATTERNS.length);
  fc.assert(
    fc.property(twoSeatRules, fc.integer(), (rules, seed) => {
      const { patterns } = loaded(latePositions(rules, seed)[0]);
      expect([...patterns].slice(0, -1).filter((index) => !indices.has(index))).toEqual([]);
    }),
  );
});
