import { expect, test } from 'vitest';
import { PUZZLE_PROGRESS, streakAt, withProgress } from '../../src/profile/puzzle-progress';

function moment(text) {
  const [, sign, hours] = /([+-])(\d\d):00$/.exec(text);
  return { time: Date.parse(text), zone: Number(sign + hours) * 60, stars: 3 };
}

test.each([
  [
    'two days running',
    ['2027-01-01T00:01+01:00', '2027-01-02T23:59+01:00'],
    '2027-01-03T23:00+01:00',
    2,
  ],
  [
    'twice in a day',
    ['2027-01-01T09:00+01:00', '2027-01-01T19:00+01:00'],
    '2027-01-01T20:00+01:00',
    1,
  ],
  [
    'a missed day',
    ['2027-01-01T23:59+01:00', '2027-01-03T00:01+01:00'],
    '2027-01-03T12:00+01:00',
    1,
  ],
  [
    'a solve dated a year ahead',
    ['2027-01-01T12:00+01:00', '2027-01-02T12:00+01:00', '2028-01-01T12:00+01:00'],
    '2027-01-02T13:00+01:00',
    2,
  ],
  [
    'a lapse, and a solve dated a year ahead',
    ['2027-01-01T12:00+01:00', '2028-01-01T12:00+01:00'],
    '2027-01-05T13:00+01:00',
    0,
  ],
  ['a clock set back within the day', ['2027-01-01T20:00+01:00'], '2027-01-01T09:00+01:00', 1],
  ['a lapse', ['2027-01-01T12:00+01:00'], '2027-01-03T00:01+01:00', 0],
  [
    'clocks going forward',
    ['2027-03-27T23:50+01:00', '2027-03-28T23:50+02:00'],
    '2027-03-29T00:10+02:00',
    2,
  ],
  [
    'clocks going back',
    ['2027-10-30T00:10+02:00', '2027-10-31T23:50+01:00'],
    '2027-11-01T23:59+01:00',
    2,
  ],
  [
    'a flight that skips a date',
    ['2027-01-01T21:00-08:00', '2027-01-03T09:00+11:00'],
    '2027-01-03T10:00+11:00',
    2,
  ],
  [
    'a flight back a date',
    ['2027-01-01T09:00+13:00', '2027-01-02T08:00+13:00'],
    '2027-01-01T18:00-10:00',
    2,
  ],
])('the streak after %s', (_, solves, now, streak) => {
  const progress = withProgress(PUZZLE_PROGRESS.initial, { dailies: solves.map(moment) });
  expect(streakAt(progress, moment(now))).toBe(streak);
});

test('a worse solve never costs stars or a record', () => {
  const first = withProgress(PUZZLE_PROGRESS.initial, { stars: { a: 3, b: 1 }, bestRush: 9 });
  expect(withProgress(first, { stars: { a: 1, b: 2 }, bestRush: 4 })).toMatchObject({
    stars: { a: 3, b: 2 },
    bestRush: 9,
  });
});
