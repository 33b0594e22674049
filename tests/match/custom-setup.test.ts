import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CAT_IDS } from '../../src/core/cats';
import { LEVELS } from '../../src/core/levels';
import * as edit from '../../src/match/custom-setup';
import { openMatch } from '../../src/match/match';
import { rematch, seatsBySittingOrder } from '../../src/match/series';
import { loadSetup, saveSetup } from '../../src/profile/saved-setup';
import { PRESETS } from '../../src/rules/rule-set';
import '../arbitraries';
import { matchOf, STAMP } from '../games';

const edits = fc.oneof(
  fc.nat(600).map((rounds) => (setup) => edit.withRounds(setup, rounds)),
  fc.constant((setup) => edit.withRounds(setup, 0)),
  fc
    .constantFrom({ limits: 'flat' }, { limits: 'edge' }, ...Object.values(PRESETS))
    .map((rules) => (setup) => edit.withRules(setup, rules)),
  fc.constant((setup) => (setup.players.length < 8 ? edit.withNewPlayer(setup) : setup)),
  fc.constant((setup) =>
    setup.players.length > 2 ? edit.withPlayers(setup, setup.players.slice(1)) : setup,
  ),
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
