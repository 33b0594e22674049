import { expect, test } from 'vitest';
import { keyOf, streakAtStake, withRun, withRunLeft } from '../../src/profile/cafe-runs';
import { CAFE_SCORES, endingsOf, tableOf } from '../../src/profile/cafe-scores';

const NONE = { ...CAFE_SCORES.initial, name: 'Ada' };
const WIN = { outcome: 'won', score: 1 };
const LOSS = { outcome: 'lost', score: 0 };
const UNFINISHED = { outcome: 'playing', score: 0 };

function contest(scoring, changes = {}) {
  const usual = { game: 'pong', difficulty: 'easy', dials: [], values: {}, betweenPeople: false };
  return { ...usual, scoring, ...changes };
}

function after(played, results, scores = NONE) {
  return results.reduce(
    (so, result, time) => withRun(so, played, result, { id: `run${time}`, time }),
    scores,
  );
}

const pointsIn = (scores) => tableOf(scores, 'pong/easy').map(({ points }) => points);

test('only a dial that was turned gives a top ten of its own', () => {
  const dials = [
    { id: 'levels', usual: 8 },
    { id: 'pursuers', usual: 2 },
  ];
  const keyFor = (values) => keyOf(contest('points', { dials, values }));
  expect(keyFor({ levels: 8, pursuers: 2 })).toBe('pong/easy');
  expect(keyFor({ levels: 8, pursuers: 3 })).toBe('pong/easy/pursuers=3');
  expect(keyFor({ pursuers: 3, levels: 1 })).toBe('pong/easy/levels=1/pursuers=3');
});

test('points rank any run that scored, under the last name used', () => {
  const scores = after(contest('points'), [{ ...LOSS, score: 5 }, LOSS, { ...WIN, score: 9 }]);
  expect(tableOf(scores, 'pong/easy')).toEqual([
    { id: 'run2', time: 2, name: 'Ada', points: 9 },
    { id: 'run0', time: 0, name: 'Ada', points: 5 },
  ]);
});

test('times rank only wins, the quickest first', () => {
  const results = [
    { ...WIN, score: 80 },
    { ...LOSS, score: 3 },
    { ...WIN, score: 61.5 },
  ];
  expect(pointsIn(after(contest('fastest'), results))).toEqual([-61.5, -80]);
});

test('a streak grows with wins, and a loss ends it but leaves it ranked', () => {
  const duel = contest('streak');
  expect(streakAtStake(after(duel, [WIN, WIN]), duel).points).toBe(2);
  expect(streakAtStake(after(duel, [WIN, WIN, LOSS]), duel)).toBeNull();
  expect(pointsIn(after(duel, [WIN, WIN, LOSS, WIN]))).toEqual([2, 1]);
});

test('leaving an unfinished match ends a streak, and leaving a finished one does not', () => {
  const duel = contest('streak');
  const going = after(duel, [WIN]);
  expect(streakAtStake(withRunLeft(going, duel, UNFINISHED), duel)).toBeNull();
  expect(withRunLeft(going, duel, WIN)).toBe(going);
});

test('a match between two people neither adds to a streak nor risks it', () => {
  const going = after(contest('streak'), [WIN]);
  const friendly = contest('streak', { betweenPeople: true });
  expect(streakAtStake(going, friendly)).toBeNull();
  expect(after(friendly, [WIN, LOSS], going)).toBe(going);
  expect(withRunLeft(going, friendly, UNFINISHED)).toBe(going);
});

test('a story keeps each ending once, and no score', () => {
  const results = ['door', undefined, 'mercy', 'door'].map((endingId) => ({ ...WIN, endingId }));
  const scores = after(contest('story'), results);
  expect([endingsOf(scores, 'pong'), scores.tables]).toEqual([['door', 'mercy'], {}]);
});
