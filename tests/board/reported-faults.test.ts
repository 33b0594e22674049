// Faults that players report in other games of this family. Those that need a page are in
// tests/e2e/table-game.spec.ts, and those of saves and scores in tests/profile and tests/match.
import { query } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeCell } from '../../src/rules/notation';
import { isOver } from '../../src/rules/position';
import { makeRuleSet, PRESETS } from '../../src/rules/rule-set';
import { randomMoves } from '../arbitraries';
import vectors from '../fixtures/rules-vectors.json';
import { setTable } from './set-table';

test('the winning chain ends', () => {
  const endless = vectors.games.find(({ name }) => name === 'a chain that would never stop');
  const moves = endless.moves.split(' ');
  const { tap, playOut, settled } = setTable(`${endless.rules} ${moves.slice(0, -1).join(' ')}`);
  tap(moves.at(-1));
  expect(playOut()).toBeLessThan(6);
  expect(settled()).toBe(`${endless.board} ${endless.status}`);
});

test('no settled cell is drawn full while the game goes on', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(PRESETS.knockout, PRESETS.chainReaction),
      fc.integer(),
      (rules, seed) => {
        const { stage, tap, playOut, frame } = setTable(makeRuleSet(rules));
        for (const { cell } of randomMoves(rules, seed).filter(({ after }) => !isOver(after))) {
          tap(makeCell(rules, cell));
          playOut(2);
          frame();
          const cells = [...query(stage, [stage.Cell])].map((entity) => stage.Cell[entity]);
          expect(cells.filter(({ grains, limit }) => grains >= limit)).toEqual([]);
        }
      },
    ),
    { numRuns: 6 },
  );
});

test('the right seat moves after one is knocked out', () => {
  const { table, tap, playOut } = setTable('5x5-p4-t0-edge-spill a1 b1 e5 c3');
  for (const cell of ['a1', 'e5', 'c3', 'b1', 'e4']) {
    tap(cell);
    playOut();
  }
  expect(table.controller.match.get().movers.slice(4)).toEqual([0, 2, 3, 0, 2]);
});
