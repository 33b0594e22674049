import { expect, test } from 'vitest';
import { dailyStanding, streakAt } from '../../src/profile/daily-streak';
import { PUZZLE_PROGRESS, withProgress } from '../../src/profile/puzzle-progress';
import FIRST from '../fixtures/puzzle-progress-v1.json';
import SECOND from '../fixtures/puzzle-progress-v2.json';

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
  ['a date missed as clocks go forward', ['2027-03-27T23:30+01:00'], '2027-03-29T12:00+02:00', 0],
  ['the same, seen just after midnight', ['2027-03-27T12:00+01:00'], '2027-03-29T00:30+02:00', 0],
  [
    'the same in New York',
    ['2027-03-13T23:30-05:00', '2027-03-15T09:00-04:00'],
    '2027-03-15T10:00-04:00',
    1,
  ],
  ['a date missed as clocks go back', ['2027-10-30T23:30+02:00'], '2027-11-01T00:10+01:00', 0],
  ['a night flight east', ['2027-01-01T20:00-05:00'], '2027-01-03T09:00+01:00', 1],
  [
    'a flight, and a date missed in both places',
    ['2027-01-01T09:00-05:00'],
    '2027-01-03T19:00+01:00',
    0,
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

test('today stands solved or not, and a late solve adds nothing to the streak', () => {
  const progress = withProgress(PUZZLE_PROGRESS.initial, {
    dailies: [moment('2027-01-05T12:00+01:00')],
    late: { '2027-01-04': 3 },
  });
  expect(dailyStanding(progress, moment('2027-01-05T13:00+01:00'))).toEqual({
    stars: 3,
    streak: 1,
  });
  expect(dailyStanding(progress, moment('2027-01-06T13:00+01:00'))).toEqual({
    stars: null,
    streak: 1,
  });
});

test('each version opens whole, and unmended', () => {
  const read = (data) => PUZZLE_PROGRESS.read(data, () => expect.unreachable());
  expect(read(FIRST)).toEqual({ ...FIRST, version: 2, late: {}, slips: {} });
  expect(read(SECOND)).toEqual(SECOND);
  expect(PUZZLE_PROGRESS.merge(read(FIRST), SECOND)).toEqual(SECOND);
});

test('slips merge at their worst, and go for good once their puzzle is solved', () => {
  const slips = { '2026-12-21': { wrong: 0, hints: [1, 1, 1] } };
  const merged = withProgress(SECOND, { slips });
  expect(merged.slips['2026-12-21']).toEqual({ wrong: 1, hints: [1, 2, 1] });
  for (const solve of [
    { late: { '2026-12-21': 1 } },
    { dailies: [moment('2026-12-21T12:00+01:00')] },
  ]) {
    const solved = withProgress(merged, { ...solve, stars: { '4k1z9': 2 } });
    expect(PUZZLE_PROGRESS.merge(solved, SECOND).slips).toEqual({});
  }
});

test('a late daily keeps its first result', () => {
  expect(withProgress(SECOND, { late: { '2026-12-20': 3 } }).late).toEqual(SECOND.late);
});
