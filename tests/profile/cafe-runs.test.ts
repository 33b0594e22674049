import { expect, test } from 'vitest';
import { dailyBest, keyOf, streakAtStake, withRun, withRunLeft } from '../../src/profile/cafe-runs';
import { CAFE_SCORES, endingsOf, tableOf } from '../../src/profile/cafe-scores';
import { streaksIn, withPlayerOf, withWinHandedOver } from '../../src/profile/cafe-streaks';

const STAMP = { id: 'left', time: 9 };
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

test('a run that is given up keeps its points, but is no time and ends a streak', () => {
  const left = (scoring, scores = NONE) =>
    withRunLeft(scores, contest(scoring), { ...UNFINISHED, score: 60 }, STAMP);
  expect([pointsIn(left('points')), pointsIn(left('fastest'))]).toEqual([[60], []]);
  expect(
    streakAtStake(left('streak', after(contest('streak'), [WIN])), contest('streak')),
  ).toBeNull();
  const finished = withRun(NONE, contest('points'), { ...LOSS, score: 90 }, STAMP);
  expect(pointsIn(left('points', finished))).toEqual([90]);
});

test('a day’s best is that of its own date', () => {
  const on = (day) => contest('fastest', { day });
  const scores = after(on(5), [
    { ...WIN, score: 80 },
    { ...WIN, score: 61 },
    { ...WIN, score: 70 },
  ]);
  expect([dailyBest(scores, on(5)), dailyBest(scores, on(6))]).toEqual([-61, null]);
  const later = withRun(scores, on(6), { ...WIN, score: 99 }, STAMP);
  expect(dailyBest(CAFE_SCORES.merge(later, scores), on(6))).toBe(-99);
});

test('a second person’s win or loss leaves the first one’s streak and row alone', () => {
  const [duel, key] = [contest('streak'), 'pong/easy'];
  const rows = (scores) => tableOf(scores, key).map(({ name, points }) => `${name} ${points}`);
  const handed = withWinHandedOver(after(duel, [WIN, WIN, WIN]), key, STAMP);
  expect(rows(handed)).toEqual(['Ada 2', ' 1']);
  const lost = withRun(handed, duel, LOSS, STAMP);
  expect(streaksIn(lost, key)).toMatchObject([{ name: 'Ada', points: 2 }]);
  expect(rows(withRun(withPlayerOf(lost, key, 'run0'), duel, WIN, STAMP))).toEqual(['Ada 3', ' 1']);
});

test('a match between two people neither adds to a streak nor risks it', () => {
  const going = after(contest('streak'), [WIN]);
  const friendly = contest('streak', { betweenPeople: true });
  expect(streakAtStake(going, friendly)).toBeNull();
  expect(after(friendly, [WIN, LOSS], going)).toBe(going);
  expect(withRunLeft(going, friendly, UNFINISHED, STAMP)).toBe(going);
});

test('a story keeps each ending once, and no score', () => {
  const results = ['door', undefined, 'mercy', 'door'].map((endingId) => ({ ...WIN, endingId }));
  const scores = after(contest('story'), results);
  expect([endingsOf(scores, 'pong'), scores.tables]).toEqual([['door', 'mercy'], {}]);
});
