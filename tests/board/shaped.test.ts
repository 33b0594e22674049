import { query } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeCell, makePosition } from '../../src/rules/notation';
import { makeRuleSet, parseRuleSet } from '../../src/rules/rule-set';
import { gridOf } from '../../src/rules/grid';
import { cellAfterKey, middleCell } from '../../src/ui/game/grid-keys';
import { randomMoves, shapedRuleSets } from '../arbitraries';
import { setTable } from './set-table';

const inTheAir = (stage) =>
  [...query(stage, [stage.Flight])].filter((entity) => stage.Flight[entity].airborne);

test('any board plays out on the stage, with an entity for each cell and none for a hole', () => {
  fc.assert(
    fc.property(shapedRuleSets, fc.integer(), (rules, seed) => {
      const { stage, tap, playOut, settled, frame } = setTable(makeRuleSet(rules));
      const moves = randomMoves(rules, seed, 120);
      for (const { cell } of moves) {
        tap(makeCell(rules, cell));
        playOut(4);
      }
      frame();
      expect(settled()).toBe(makePosition(moves.at(-1).after));
      const cells = [...query(stage, [stage.Cell])].map((entity) => stage.Cell[entity].cell);
      expect(cells.sort((a, b) => a - b)).toEqual(gridOf(rules).cells);
      const marks = stage.drawList.marks.slice(0, stage.drawList.count);
      expect(marks.filter((it) => !Number.isFinite(it.x + it.y + it.width + it.height))).toEqual(
        [],
      );
    }),
    { numRuns: 20 },
  );
});

test('a hexagon throws six grains', () => {
  const { stage, tap, runWhile } = setTable('5x6-p2-t0-edge-keep-hex-own c3 e6');
  tap('c3');
  runWhile(() => inTheAir(stage).length === 0);
  expect(inTheAir(stage)).toHaveLength(6);
});

test('a grain leaves one side of a wrapped board and enters at the other, never crossing it', () => {
  const { stage, tap, runWhile } = setTable('5x5-p2-t0-edge-keep-wrap-own a3 c5');
  tap('a3');
  runWhile(() => inTheAir(stage).length === 0);
  const [grain] = inTheAir(stage).filter((entity) => stage.Flight[entity].wraps);
  const path = [];
  runWhile(() => stage.Flight[grain].airborne && path.push(stage.Position.x[grain]));
  // The board is 360 wide, and the outer cells' centres are 36 from its sides.
  expect([path[0] <= 36, path.at(-1) >= 324]).toEqual([true, true]);
  expect(path.filter((x) => x > 36 && x < 324)).toEqual([]);
});

test('a held cell glows, and one that is not held goes dark', () => {
  const glowOf = (rules) => {
    const { stage, runWhile } = setTable(`${rules} a1 c3 a1`);
    runWhile(() => stage.moving);
    return stage.Cell[stage.playback.cells[0]].owned;
  };
  expect(glowOf('4x4-p2-t0-edge-keep')).toBe(0);
  expect(glowOf('4x4-p2-t0-edge-keep-hold')).toBeGreaterThan(0.5);
});

test('the arrow keys reach every cell of any board, and never a hole', () => {
  fc.assert(
    fc.property(shapedRuleSets, (rules) => {
      const reached = new Set([middleCell(rules)]);
      for (const cell of reached)
        for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'])
          reached.add(cellAfterKey(rules, cell, key));
      expect([...reached].sort((a, b) => a - b)).toEqual(gridOf(rules).cells);
    }),
  );
  expect(
    cellAfterKey(parseRuleSet('4x4-p2-t0-edge-keep-map1aooooxxooxxoooo1b'), 4, 'ArrowRight'),
  ).toBe(7);
});
