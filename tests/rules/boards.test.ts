import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadGame } from '../../src/rules/faults';
import { makeGameText, parseGameText } from '../../src/rules/game-text';
import { gridOf } from '../../src/rules/grid';
import { makeLink } from '../../src/rules/link';
import { makeCell, parseCell } from '../../src/rules/notation';
import { isOver } from '../../src/rules/position';
import { makeRuleSet, parseRuleSet } from '../../src/rules/rule-set';
import { randomMoves, shapedGames, shapedRuleSets } from '../arbitraries';

const RING = '4x4-p2-t0-edge-keep-map1aooooxxooxxoooo1b';
const sum = (numbers) => numbers.reduce((total, number) => total + number);

test.each([
  ['5x6-p2-t0-edge-keep-hex', 'b2', 'b1 c1 a2 c2 b3 c3'],
  ['5x6-p2-t0-edge-keep-hex', 'b3', 'a2 b2 a3 c3 a4 b4'],
  ['5x6-p2-t0-edge-keep-wrap', 'a1', 'a6 e1 b1 a2'],
  [RING, 'b1', 'a1 c1'],
])('on %s, %s touches %s', (name, cell, around) => {
  const rules = parseRuleSet(name);
  const { neighbours } = gridOf(rules);
  expect(neighbours[parseCell(rules, cell)].map((it) => makeCell(rules, it)).join(' ')).toBe(
    around,
  );
});

test.each([
  ['26x3-p2-t0-edge-keep', '3 to 25 cells'],
  ['21x20-p2-t0-edge-keep', '420 places'],
  ['4x5-p2-t0-edge-keep-hex-wrap', 'even number of rows'],
  ['4x4-p2-t0-edge-keep-wrap-hex', 'is not a rule set'],
  ['4x4-p2-t0-edge-keep-holes', 'is not a rule set'],
  ['3x3-p2-t0-edge-keep-map', '0 symbols for 9 places'],
  ['3x3-p2-t0-edge-keep-mapoooooooooo', '10 symbols for 9 places'],
  ['3x3-p2-t0-edge-keep-mapoooooooooa1', 'symbol 10 of the map, "a"'],
  ['3x3-p2-t0-edge-keep-hold-map0a1booooooo', 'symbol 1 of the map, "0a"'],
  ['3x3-p2-t0-edge-keep-mapxxxxxxxxx', 'is a hole'],
  ['3x3-p2-t0-edge-keep-mapooooxoooo', 'a1 has 8 cells'],
  ['4x4-p2-t0-edge-keep-mapoxoooooooooooooo', 'a1 has fewer than two neighbours'],
  ['6x3-p2-t0-edge-keep-mapoooxoooooxoooooxoo', 'e1 is not connected'],
  ['3x3-p2-t0-edge-keep-map1a1b1coooooo', 'c1 belongs to seat c'],
  ['3x3-p2-t0-edge-keep-map2a1booooooo', 'a1 starts full'],
  ['3x3-p3-t0-edge-keep-map1a1booooooo', 'no grains to seat c'],
  [`${RING} b2`, 'move 1 (b2): that place is a hole'],
  ['5x5-p2-t200-flat-spill-own a1 e5 c3', 'move 3 (c3): seat a may play only its own cells'],
  ['3x3-p2-t0-edge-keep-hold a1 c3 a1 a1', 'move 4 (a1): that cell belongs to seat a'],
])('%s is refused: %s', (text, cause) => {
  expect(() => parseGameText(text)).toThrow(cause);
});

test('a map with nothing in it is left out of the name', () => {
  expect(makeRuleSet(parseRuleSet('3x3-p2-t0-edge-keep-mapooooooooo'))).toBe('3x3-p2-t0-edge-keep');
});

test('a game on any board survives its text and its link, in any case', () => {
  fc.assert(
    fc.property(shapedGames, (game) => {
      const text = makeGameText(game);
      for (const form of [text, text.toUpperCase(), `Look: https://x.org/${makeLink(game)}!`])
        expect(makeGameText(parseGameText(form))).toBe(text);
    }),
    { numRuns: 30 },
  );
});

test('on any board, neighbours are mutual, and every game ends with no grain in a hole', () => {
  fc.assert(
    fc.property(shapedGames, ({ rules, played }) => {
      const { neighbours, limit } = gridOf(rules);
      expect(
        neighbours.every((around, cell) => around.every((it) => neighbours[it].includes(cell))),
      ).toBe(true);
      expect(isOver(played.at(-1).after)).toBe(true);
      expect(
        played.at(-1).after.grains.some((count, cell) => count > 0 && limit[cell] === Infinity),
      ).toBe(false);
      const conserves = rules.limits === 'edge' && rules.topple === 'keep';
      const lost = played.filter(({ dropped, after }) => sum(dropped.grains) !== sum(after.grains));
      expect(conserves ? lost : []).toEqual([]);
    }),
  );
});

test('a rule set with any slip of the hand is either refused with a cause, or can be played', () => {
  const slip = fc.tuple(
    fc.nat(),
    fc.nat(3),
    fc.stringMatching(/^[ox\da-i-]{0,3}$|^-(hex|wrap|hold|own|map)$/),
  );
  let refused = 0;
  fc.assert(
    fc.property(shapedRuleSets, fc.array(slip, { minLength: 1, maxLength: 3 }), (rules, slips) => {
      const name = slips.reduce((text, [where, cut, put]) => {
        const at = where % (text.length + 1);
        return text.slice(0, at) + put + text.slice(at + cut);
      }, makeRuleSet(rules));
      let read;
      try {
        read = parseGameText(name).rules;
      } catch (error) {
        refused++;
        return error instanceof BadGame;
      }
      return (
        randomMoves(read, 1, 40).length > 0 &&
        makeRuleSet(parseRuleSet(makeRuleSet(read))) === makeRuleSet(read)
      );
    }),
    { numRuns: 1500 },
  );
  expect(refused).toBeGreaterThan(300);
  expect(refused).toBeLessThan(1500);
});

test('a map as long as game text may be is refused', () => {
  for (const symbol of ['o', '1', '1a', '-'])
    expect(() => parseGameText(`5x5-p2-t0-edge-keep-map${symbol.repeat(30_000)}`)).toThrow(BadGame);
});
