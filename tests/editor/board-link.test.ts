import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBoardLink } from '../../src/editor/board-link';
import { typedName } from '../../src/match/player';
import { BadGame } from '../../src/rules/faults';
import { parseRuleSet } from '../../src/rules/rule-set';
import { editorRoute } from '../../src/ui/editor/routes';
import { shapedRuleSets } from '../arbitraries';

const RING = parseRuleSet('4x4-p2-t0-edge-keep-map1aooooxxooxxoooo1b');
const NAME = 'A+B & <i>猫?.';
const LINK = `https://example.test/${editorRoute(RING, NAME)}`;

function faultIn(text) {
  try {
    readBoardLink(text);
    return null;
  } catch (error) {
    if (error instanceof BadGame) return error.code;
    throw error;
  }
}

test.each([
  LINK,
  `Try this (${LINK}). Good luck!`,
  `https://example.test/out?to=${encodeURIComponent(LINK)}&from=mail`,
  LINK.replace('xxooxx', 'xxo\r\n> oxx'),
])('the board and its name are found in %s', (text) => {
  expect(readBoardLink(text)).toEqual({ rules: RING, name: NAME, changes: [] });
});

test('every board and name comes back from its link', () => {
  const property = fc.property(shapedRuleSets, fc.string({ unit: 'grapheme' }), (rules, typed) => {
    const route = editorRoute(rules, typedName(typed));
    const read = readBoardLink(route);
    expect([editorRoute(read.rules, read.name), read.name]).toEqual([route, typedName(typed)]);
  });
  fc.assert(property, { seed: 3 });
});

test.each([
  ['nonsense', 'brokenRules'],
  ['4x4-p2-t0-edge-keep-map1aooo', 'mapLength'],
  ['3x3-p2-t0-edge-keep-mapooooqoooo', 'mapSymbol'],
  ['25x25-p2-t0-edge-keep', 'tooManyPlaces'],
  ['3x3-p2-t0-edge-keep-mapxxxxxxxxx', null],
])('a link to %s has the fault %s', (rules, code) => {
  expect(faultIn(`#/editor/${rules}`)).toBe(code);
});

test('a link that is cut short anywhere opens, or is refused as a bad game', () => {
  const faults = new Set(Array.from(LINK, (_, length) => faultIn(LINK.slice(0, length))));
  expect(faults).toEqual(new Set([null, 'brokenRules', 'mapLength', 'mapSymbol']));
});

test('a game’s link holds no board', () => {
  expect(readBoardLink('#/g/5x5-p2-t20-edge-spill/a1')).toBeNull();
});
