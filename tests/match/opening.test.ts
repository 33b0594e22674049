import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mediumMove } from '../../src/ai/medium';
import { createRandom } from '../../src/core/random';
import { withBoard, withNewPlayer } from '../../src/match/custom-setup';
import { withoutGrains } from '../../src/match/fit-board';
import { GALLERY, GALLERY_IDS } from '../../src/match/gallery';
import { newRecord, seatedAt } from '../../src/match/game-record';
import { openMatch } from '../../src/match/match';
import { openingOf } from '../../src/match/opening';
import { rematch } from '../../src/match/series';
import { seatSymmetries } from '../../src/match/symmetry';
import { loadSetup } from '../../src/profile/saved-setup';
import { gridOf } from '../../src/rules/grid';
import { playMove } from '../../src/rules/move';
import { isOver, startPosition, winnersOf } from '../../src/rules/position';
import { makeRuleSet, parseRuleSet } from '../../src/rules/rule-set';
import { shapedRuleSets } from '../arbitraries';
import { STAMP } from '../games';

function seated(board, players = board.players) {
  let setup = withBoard(loadSetup(null), board);
  while (setup.players.length < players) setup = withNewPlayer(setup);
  return setup;
}

/** A seat's cells, each as its grains and its limit. */
function holding(rules, seat) {
  const { grains, owners } = startPosition(rules);
  const { cells, limit } = gridOf(rules);
  const own = cells.filter((cell) => owners[cell] === seat);
  return own.map((cell) => `${grains[cell]}/${limit[cell]}`).toSorted();
}

function expectQuietStart(rules) {
  const start = startPosition(parseRuleSet(makeRuleSet(rules)));
  // In a rematch any seat's grains may be the first to move.
  const waves = start.owners.flatMap((seat, cell) =>
    start.grains[cell] > 0
      ? playMove({ ...start, status: { kind: 'next', seat } }, cell).waves
      : [],
  );
  expect(waves.flatMap((wave) => wave.stolen)).toEqual([]);
}

/** Hexagons touch so many others that a small board of them cannot keep eight seats apart. */
const MOST_APART = { hexagons: 4, honeycomb: 7 };

test.each(GALLERY_IDS)('%s has a random start that is the same for every seat', (id) => {
  for (let players = 2; players <= (MOST_APART[id] ?? 8); players++) {
    const { rules, isRandom } = openingOf({ ...seated(GALLERY[id], players), randomStart: 5 });
    expect(isRandom, `${players} seats`).toBe(true);
    expectQuietStart(rules);
    for (let seat = 1; seat < players; seat++)
      expect(holding(rules, seat)).toEqual(holding(rules, 0));
  }
});

test('on any shape a start keeps the holes, is valid, and lets no first move steal', () => {
  fc.assert(
    fc.property(shapedRuleSets, fc.nat(), fc.boolean(), fc.nat(3), (shape, seed, drawn, size) => {
      const board = withoutGrains(shape);
      const handicap = size ? { seat: seed % board.players, size } : undefined;
      const setup = { ...seated(board), randomStart: drawn ? seed : undefined, handicap };
      const { rules } = openingOf(setup);
      expect(makeRuleSet(withoutGrains(rules))).toBe(makeRuleSet(setup.rules));
      expectQuietStart(rules);
    }),
    { numRuns: 100 },
  );
});

test.each(['classic', 'chainReaction', 'cat', 'ring', 'wrapped', 'own'])(
  'the largest handicap on %s lets no first move steal',
  (id) => {
    const opening = openingOf({ ...seated(GALLERY[id]), handicap: { seat: 0, size: 3 } });
    expect(opening.extraGrains).toBeGreaterThan(0);
    expectQuietStart(opening.rules);
  },
);

test.each([
  ['classic', 2],
  ['classic', 4],
  ['chainReaction', 4],
  ['cat', 2],
  ['heart', 2],
  ['hexagons', 2],
  ['honeycomb', 3],
  ['honeycomb', 6],
  ['ring', 8],
])('the random start of %s is symmetric for %i', (id, players) => {
  const { rules } = openingOf({ ...seated(GALLERY[id], players), randomStart: 1 });
  const { grains, owners } = startPosition(rules);
  const first = gridOf(rules).cells.filter((cell) => owners[cell] === 0);
  seatSymmetries(rules).forEach((symmetry, seat) => {
    const images = first.map((cell) => symmetry.get(cell));
    expect(images.map((cell) => [owners[cell], grains[cell]])).toEqual(
      first.map((cell) => [seat, grains[cell]]),
    );
  });
});

test('a board with no room starts empty, and says so', () => {
  const setup = seated(parseRuleSet('3x3-p2-t0-edge-keep'), 8);
  const opening = openingOf({ ...setup, randomStart: 1, handicap: { seat: 0, size: 3 } });
  expect(opening).toEqual({ rules: setup.rules, isRandom: false, extraGrains: 0 });
});

test('a larger handicap wins more games', () => {
  const wins = [undefined, { seat: 1, size: 1 }, { seat: 1, size: 3 }].map((handicap) => {
    const { rules } = openingOf({ ...seated(GALLERY.knockout), handicap });
    const random = createRandom(1);
    return Array.from({ length: 200 }).filter(() => {
      let position = startPosition(rules);
      while (!isOver(position)) position = playMove(position, mediumMove(position, random)).after;
      return winnersOf(position.status).join() === '1';
    }).length;
  });
  expect(wins[1]).toBeGreaterThan(wins[0] + 20);
  expect(wins[2]).toBeGreaterThan(wins[1]);
});

test('a handicap follows its player through a series, at every end of a link', () => {
  const setup = { ...seated(GALLERY.ring, 3), handicap: { seat: 1, size: 2 } };
  const first = newRecord({ ...setup, rules: openingOf(setup).rules }, STAMP);
  const { cat } = first.players[1];
  let ends = [first, seatedAt(first, 0), seatedAt(first, 1)];
  for (let game = 0; game < 3; game++) {
    ends = ends.map((record) => rematch(openMatch(record), STAMP));
    for (const { rules, players } of ends) {
      const seat = players.findIndex((player) => player.cat === cat);
      expect(holding(rules, seat)).toEqual(holding(first.rules, 1));
      expect(rules).toEqual(ends[0].rules);
    }
  }
});

test('on an even start the players change places instead', () => {
  const setup = { ...seated(GALLERY.classic), randomStart: 3 };
  const first = newRecord({ ...setup, rules: openingOf(setup).rules }, STAMP);
  expect(rematch(openMatch(first), STAMP).rules).toEqual(first.rules);
});
