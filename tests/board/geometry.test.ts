import fc from 'fast-check';
import { expect, test } from 'vitest';
import { croppedGeometryOf, geometryOf, placeAt } from '../../src/board/geometry';
import { gridOf, NOWHERE } from '../../src/rules/grid';
import { parseRuleSet } from '../../src/rules/rule-set';
import { shapedRuleSets } from '../arbitraries';

test('a step from a cell’s centre, in each direction, reaches the neighbour that the rules name', () => {
  fc.assert(
    fc.property(shapedRuleSets, (rules) => {
      const geometry = geometryOf(rules);
      const { cells, exits } = gridOf(rules);
      const reached = cells.map((cell) =>
        geometry.steps.map(({ x, y }, direction) => {
          const centre = geometry.centres[cell];
          const place = placeAt(geometry, { x: centre.x + x, y: centre.y + y });
          if (place === null && rules.wrap) return exits[cell][direction];
          return cells.includes(place) ? place : NOWHERE;
        }),
      );
      expect(reached).toEqual(cells.map((cell) => exits[cell]));
    }),
  );
});

test('a touch counts for the hexagon that it falls in, not for the box round it', () => {
  const geometry = geometryOf(parseRuleSet('5x6-p2-t0-edge-keep-hex'));
  const { x, y } = geometry.centres[6];
  const at = (across, down) => placeAt(geometry, { x: x + across, y: y + down });
  expect([at(0, -0.55), at(0.45, -0.45), at(-0.45, 0.45), at(0.49, 0)]).toEqual([6, 2, 11, 6]);
  expect([placeAt(geometry, { x: 0.05, y: 0.05 }), placeAt(geometry, { x: 0.1, y })]).toEqual([
    null,
    null,
  ]);
});

test('in play, margins of holes take no room', () => {
  const rules = parseRuleSet('5x4-p2-t0-edge-keep-mapxxxxxxoooxxoooxxooox');
  const geometry = croppedGeometryOf(rules);
  expect([geometry.width, geometry.height, placeAt(geometry, { x: 0.2, y: 0.2 })]).toEqual([
    3, 3, 6,
  ]);
});
