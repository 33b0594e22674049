import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CAT_IDS } from '../../src/core/cats';
import { LEVELS } from '../../src/core/levels';
import * as edit from '../../src/match/custom-setup';
import { longestSide, lossesOf } from '../../src/match/fit-board';
import { GALLERY } from '../../src/match/gallery';
import { openMatch } from '../../src/match/match';
import { rematch, seatsBySittingOrder } from '../../src/match/series';
import { loadSetup, saveSetup } from '../../src/profile/saved-setup';
import { makeRuleSet, parseRuleSet, PRESETS } from '../../src/rules/rule-set';
import { shapedRuleSets } from '../arbitraries';
import { matchOf, STAMP } from '../games';

const edits = fc.oneof(
  fc.nat(600).map((rounds) => (setup) => edit.withRounds(setup, rounds)),
  fc.constant((setup) => edit.withRounds(setup, 0)),
  fc
    .constantFrom({ limits: 'flat' }, { limits: 'edge' }, ...Object.values(PRESETS))
    .map((rules) => (setup) => edit.withRules(setup, rules)),
  fc.constant((setup) => (setup.players.length < 8 ? edit.withNewPlayer(setup) : setup)),
  fc.constant((setup) => (setup.players.length > 2 ? edit.withoutPlayer(setup, 0) : setup)),
  fc.constantFrom(...CAT_IDS).map((cat) => (setup) => edit.withCat(setup, 0, cat)),
  fc.constantFrom(null, ...LEVELS).map((level) => (setup) => edit.withLevel(setup, 1, level)),
);

test('any run of edits leaves legal rules, whole rounds and distinct cats', () => {
  fc.assert(
    fc.property(fc.array(edits, { maxLength: 30, size: 'max' }), (changes) => {
      const setup = changes.reduce((before, change) => change(before), loadSetup(null));
      expect(loadSetup(saveSetup(setup))).toEqual(setup);
      expect(setup.rules.turns % setup.players.length).toBe(0);
      expect(new Set(setup.players.map(({ cat }) => cat)).size).toBe(setup.players.length);
    }),
    { numRuns: 300 },
  );
});

const dials = fc.oneof(
  fc.integer({ min: 3, max: 25 }).chain((side) =>
    fc.constantFrom(
      (setup) => edit.withRules(setup, { cols: Math.min(side, longestSide(setup.rules.rows)) }),
      (setup) => edit.withRules(setup, { rows: Math.min(side, longestSide(setup.rules.cols)) }),
    ),
  ),
  fc
    .constantFrom('hex', 'wrap', 'hold', 'own')
    .map((variant) => (setup) => edit.withRules(setup, { [variant]: !setup.rules[variant] })),
);
const boards = fc.oneof(shapedRuleSets, fc.constantFrom(...Object.values(GALLERY)));

test('no edit of any board makes a set-up that cannot be played', () => {
  fc.assert(
    fc.property(boards, fc.array(fc.oneof(dials, edits), { maxLength: 8 }), (board, changes) => {
      let setup = edit.withBoard(loadSetup(null), board);
      expect(edit.isBoard(setup.rules, board)).toBe(true);
      for (const change of changes) {
        setup = change(setup);
        expect(parseRuleSet(makeRuleSet(setup.rules)).players).toBe(setup.players.length);
      }
    }),
    { numRuns: 300 },
  );
});

const on = (name) => edit.withBoard(loadSetup(null), parseRuleSet(name));
const turn = (changes) => (setup) => edit.withRules(setup, changes);
const RING = '4x4-p2-t0-edge-keep-map1aooooxxooxxoooo1b';

test.each([
  [RING, turn({ cols: 5 }), '5x4-p2-t0-edge-keep-map1aoooooxxoooxxooooo1bo', []],
  [RING, turn({ rows: 3 }), '4x3-p2-t0-edge-keep', ['holes', 'grains']],
  [RING, edit.withNewPlayer, '4x4-p3-t0-edge-keep-mapoooooxxooxxooooo', ['grains']],
  [
    '4x4-p2-t0-edge-keep-mapxoooooooooooooox',
    turn({ rows: 3 }),
    '4x3-p2-t0-edge-keep-mapxooooooooooo',
    ['shape'],
  ],
  [
    '3x3-p2-t8-flat-keep-map3aooo3boooo',
    turn({ limits: 'edge' }),
    '3x3-p2-t8-edge-keep-map1aooo3boooo',
    ['someGrains'],
  ],
  [
    '3x3-p3-t0-edge-keep-map1ao1booo1coo',
    (setup) => edit.withoutPlayer(setup, 0),
    '3x3-p2-t0-edge-keep-mapoo1aooo1boo',
    ['someGrains'],
  ],
  [
    '16x25-p2-t0-edge-keep-hex',
    turn({ wrap: true }),
    '16x24-p2-t0-edge-keep-hex-wrap',
    ['evenRows'],
  ],
])('an edit of %s keeps what it can, and names what it lost (%#)', (name, change, after, lost) => {
  const before = on(name);
  const { rules } = change(before);
  expect([makeRuleSet(rules), lossesOf(before.rules, rules)]).toEqual([after, lost]);
});

test('a handicap stays with its player when another leaves, and goes when that player does', () => {
  const three = { ...edit.withNewPlayer(loadSetup(null)), handicap: { seat: 2, size: 1 } };
  expect(edit.withoutPlayer(three, 0).handicap).toEqual({ seat: 1, size: 1 });
  expect(edit.withoutPlayer(three, 2).handicap).toBeUndefined();
});

test('a preset keeps its name and its rounds when a player joins', () => {
  const three = edit.withNewPlayer(loadSetup(null));
  expect([edit.presetOf(three), three.rules.turns]).toEqual(['classic', 60]);
  expect(edit.presetOf(edit.withRules(three, { cols: 7 }))).toBe(null);
});

test('players keep their ends of the table through a series', () => {
  let match = matchOf('3x3-p3-t3-edge-spill a1 c3 b2');
  for (let game = 0; game < 4; game++) {
    const { record } = match;
    expect(seatsBySittingOrder(record).map((seat) => record.players[seat].cat)).toEqual([
      'mochi',
      'biscuit',
      'pudding',
    ]);
    match = openMatch({ ...rematch(match, STAMP), moves: record.moves });
  }
});
