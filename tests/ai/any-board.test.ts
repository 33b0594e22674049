import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movesOf } from '../../src/ai/bitboard/tactics';
import { asTwoSided } from '../../src/ai/bitboard/two-sided';
import { countSequences } from '../../src/ai/count-sequences';
import { PatternBoard } from '../../src/ai/evaluation/pattern-board';
import { unpackWeights } from '../../src/ai/evaluation/weights';
import shipped from '../../src/ai/evaluation/weights.json';
import { WorthTables } from '../../src/ai/evaluation/worth-tables';
import { FeatureBoard } from '../../src/ai/general/feature-board';
import { QUIET, STEAL, TOPPLE } from '../../src/ai/search/judged-board';
import { cellOf, MoveList } from '../../src/ai/search/move-list';
import * as memory from '../../src/ai/search/transpositions';
import { isPlainRectangle } from '../../src/ai/two-sided-board';
import { gridOf } from '../../src/rules/grid';
import { playMove } from '../../src/rules/move';
import { perft } from '../../src/rules/perft';
import { isReady, legalMoves, startPosition } from '../../src/rules/position';
import { MAX_PLACES, parseRuleSet } from '../../src/rules/rule-set';
import { randomMoves, ruleSets, shapedRuleSets } from '../arbitraries';
import vectors from '../fixtures/board-vectors.json';
import { matchOf } from '../games';
import { context } from './play';

const duels = shapedRuleSets.map((rules) => ({
  ...rules,
  players: 2,
  map: rules.map?.replace(/[ceg]/g, 'a').replace(/[dfh]/g, 'b'),
}));

function loaded(Board, position) {
  const board = new Board(position.rules);
  board.load(asTwoSided(position));
  return board;
}

/** A cell's pattern tells its grains and its owner. */
function viewOf(board) {
  const { bare, patterns } = board;
  return [patterns, bare.lead(), bare.hash(1), bare.hash(2), movesOf(bare)].join('|');
}

function expectToShow(board, { after, waves }) {
  const fresh = new board.constructor(after.rules);
  fresh.load({ ...after, lastTurn: after.rules.turns });
  expect(viewOf(board)).toBe(viewOf(fresh));
  const toppled = new Set(waves.flatMap((wave) => wave.toppled));
  expect(after.grains.map((_, it) => board.bare.toppledInLastMove(it)).join()).toBe(
    after.grains.map((_, it) => toppled.has(it)).join(),
  );
}

function expectMoveToAgree(board, move) {
  const view = viewOf(board);
  const wipesOut = board.play(move.cell);
  expect(wipesOut).toBe(move.after.status.by === 'wipeout');
  if (!wipesOut) {
    expectToShow(board, move);
    board.undo();
  }
  expect(viewOf(board)).toBe(view);
}

test.each(vectors.perft)('perft of $rules', ({ rules, moves, counts }) => {
  const { position } = matchOf(`${rules} ${moves}`);
  expect(counts.map((_, index) => countSequences(position, index + 1))).toEqual(counts);
});

test('perft agrees with the plain rules at both ends of a game', () => {
  fc.assert(
    fc.property(duels, fc.integer(), (rules, seed) => {
      const moves = randomMoves(rules, seed);
      for (const { before } of [moves[0], moves.slice(-2)[0]]) {
        expect(countSequences(before, 3)).toBe(perft(before, 3));
      }
    }),
    { numRuns: 20 },
  );
});

test('the general board follows the plain rules, and undo takes a move back', () => {
  fc.assert(
    fc.property(duels, fc.integer(), (rules, seed) => {
      const moves = randomMoves(rules, seed);
      const board = new FeatureBoard(rules);
      for (const move of [...moves.slice(0, 3), ...moves.slice(-5)]) {
        board.load(asTwoSided(move.before));
        expect(movesOf(board.bare)).toEqual(legalMoves(move.before));
        expectMoveToAgree(board, move);
      }
    }),
    { numRuns: 40 },
  );
});

test('both boards list quiet moves, topples and steals as the plain rules do', () => {
  const plain = ruleSets.map((rules) => ({ ...rules, players: 2 }));
  fc.assert(
    fc.property(fc.oneof(plain, duels), fc.integer(), (rules, seed) => {
      const { neighbours } = gridOf(rules);
      for (const { before, seat } of randomMoves(rules, seed).slice(-4)) {
        const board = loaded(isPlainRectangle(rules) ? PatternBoard : FeatureBoard, before);
        const listed = (kind) =>
          [...before.grains.keys()].filter((it) => board.nextMove(kind, it) === it);
        const topples = legalMoves(before).filter((it) => isReady(before, it));
        const touchesRival = (cell) =>
          neighbours[cell].some((it) => before.owners[it] === 1 - seat);
        expect(listed(QUIET)).toEqual(legalMoves(before).filter((it) => !topples.includes(it)));
        expect(listed(TOPPLE)).toEqual(topples);
        expect(listed(STEAL)).toEqual(topples.filter(touchesRival));
      }
    }),
    { numRuns: 60 },
  );
});

test.each([
  ['15x25-p2-t0-edge-keep', PatternBoard],
  ['25x16-p2-t0-edge-keep', PatternBoard],
  ['16x25-p2-t0-edge-spill', PatternBoard],
  ['15x25-p2-t0-edge-keep-hold', FeatureBoard],
  ['20x20-p2-t0-edge-keep-hex', FeatureBoard],
])('long chains on %s end as the plain rules say', (name, Board) => {
  const chains = randomMoves(parseRuleSet(name), 1)
    .sort((a, b) => b.waves.length - a.waves.length)
    .slice(0, 10);
  expect(chains[1].waves.length).toBeGreaterThan(20);
  for (const move of chains) expectMoveToAgree(loaded(Board, move.before), move);
});

test('a quiet move’s worth is known without playing it', () => {
  const worths = new WorthTables(unpackWeights(shipped));
  const shaped = duels.filter((rules) => !isPlainRectangle(rules));
  fc.assert(
    fc.property(shaped, fc.integer(), (rules, seed) => {
      const moves = randomMoves(rules, seed);
      for (const { before, seat } of [...moves.slice(0, 2), moves.at(-1)]) {
        const board = loaded(FeatureBoard, before);
        const table = board.tableFor(before.played + 1, worths);
        for (const cell of legalMoves(before).filter((it) => !isReady(before, it))) {
          const foretold = board.worth(table) + board.quietChange(table, cell, seat);
          board.play(cell);
          expect(board.worth(table)).toBe(foretold);
          board.undo();
        }
      }
    }),
    { numRuns: 30 },
  );
});

test('the move list and the transposition table hold the last of 400 cells', () => {
  const position = playMove(startPosition(parseRuleSet('25x16-p2-t0-edge-keep')), 300).after;
  const { board } = context.searchers.loaded(asTwoSided(position), false);
  const list = new MoveList(MAX_PLACES);
  list.fill(board, new Int16Array(1 << 16));
  const cells = Array.from({ length: list.count }, (_, rank) => cellOf(list.take(rank)));
  expect(cells.sort((a, b) => a - b)).toEqual(legalMoves(position));

  const entry = memory.packEntry(-900, MAX_PLACES - 1, 56, memory.EXACT);
  expect([memory.scoreIn(entry), memory.moveIn(entry)]).toEqual([-900, MAX_PLACES - 1]);
  expect(memory.settles(entry, 31, 0, 1)).toBe(true);
});
