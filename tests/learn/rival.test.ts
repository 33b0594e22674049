import { expect, test } from 'vitest';
import { createRandom } from '../../src/core/random';
import { nextPairing, ratedGame } from '../../src/learn/rival/rated-game';
import { PLACEMENT_GAMES, ratingAfter } from '../../src/learn/rival/rating';
import { withResignation } from '../../src/match/endings';
import { openMatch } from '../../src/match/match';
import { person } from '../../src/match/player';
import {
  openGamesIn,
  RATED_GAMES,
  resultsIn,
  withForfeit,
  withMatch,
} from '../../src/profile/rated-games';
import { replay } from '../../src/rules/game';

const YOU = person('mochi');
const NONE = RATED_GAMES.initial;

function rated(id, moves, results = []) {
  const record = ratedGame(nextPairing(results, [], YOU), YOU, { id, time: 0 });
  return openMatch({ ...record, moves: replay(record.rules, moves.match(/\w+/g) ?? []).moves });
}

/** A player who scores exactly as the scale says. */
function career(strength, games, random) {
  const results = [];
  while (results.length < games) {
    const { rival, seat } = nextPairing(results, [], YOU);
    const chances = 1 / (1 + 10 ** ((rival.rating - strength) / 400));
    results.push({ rival: rival.rating, seat, score: Number(random() < chances) });
  }
  return results;
}

test.each([700, 1200, 1700, 2200])(
  'a player of %i is placed in 15 games, and then wins about half',
  (strength) => {
    const random = createRandom(strength);
    const careers = Array.from({ length: 60 }, () => career(strength, 30, random));
    const misses = careers.map((it) =>
      Math.abs(ratingAfter(it.slice(0, PLACEMENT_GAMES)) - strength),
    );
    const later = careers.flatMap((it) => it.slice(PLACEMENT_GAMES));
    expect(misses.filter((miss) => miss <= 150).length / careers.length).toBeGreaterThan(0.75);
    expect(later.filter(({ score }) => score).length / later.length).toBeCloseTo(0.5, 1);
  },
);

test('a win never lowers the rating, a loss never raises it, and starts alternate', () => {
  for (let seed = 0; seed < 100; seed++) {
    const results = career(500 + seed * 20, 20, createRandom(seed));
    const ratings = [1000, ...results.map((_, game) => ratingAfter(results.slice(0, game + 1)))];
    const wrong = results.filter(
      ({ score }, game) => (ratings[game + 1] - ratings[game]) * (score - 0.5) < 0,
    );
    expect(wrong).toEqual([]);
    expect(results.map(({ seat }) => seat).join('')).toBe('01'.repeat(10));
  }
});

test('the first rival is as strong as the strongest cat beaten, and stays on the scale', () => {
  expect(nextPairing([], ['easy', 'hard'], YOU).rival.rating).toBe(1600);
  expect(nextPairing([], ['master'], YOU).rival.rating).toBe(2400);
  expect(nextPairing(career(0, 40, createRandom(1)), [], YOU).rival.rating).toBe(600);
  expect(nextPairing([], [], person('comet')).rival.cat).not.toBe('comet');
});

test('a game counts from the player’s first move, and its first result stands', () => {
  const second = [{ rival: 1000, score: 1, seat: 0 }];
  expect(withMatch(NONE, rated('x', 'a1', second), 1)).toBe(NONE);
  const begun = withMatch(NONE, rated('x', 'a1 b1'), 1);
  expect(openGamesIn(begun)).toMatchObject([{ id: 'x', rival: 1000, seat: 0 }]);

  const lost = withMatch(begun, withResignation(rated('x', 'a1 b1'), 0), 2);
  expect(resultsIn(lost)).toMatchObject([{ id: 'x', score: 0 }]);
  expect(withMatch(lost, rated('x~2', 'a1 b1 a1'), 3)).toBe(lost);
  expect(withForfeit(begun, 'x', 2)).toEqual(lost);

  const won = withMatch(begun, rated('x', 'a1 b1 a1'), 5);
  expect(withForfeit(won, 'x', 6)).toBe(won);
  for (const other of [begun, won, lost]) {
    expect([RATED_GAMES.merge(lost, other), RATED_GAMES.merge(other, lost)]).toEqual([lost, lost]);
  }
});

test('results keep their order when the clock is set back', () => {
  const first = withMatch(NONE, rated('x', 'a1 b1 a1'), 9000);
  expect(resultsIn(withMatch(first, rated('a', 'a1 b1 a1'), 5)).map(({ id }) => id)).toEqual([
    'x',
    'a',
  ]);
});
