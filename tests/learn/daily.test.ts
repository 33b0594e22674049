import { expect, test } from 'vitest';
import { parseDay, weekdayOf } from '../../src/core/calendar';
import { idOf } from '../../src/learn/puzzles/collection';
import { dailyPuzzle, FIRST_POOL_DAY } from '../../src/learn/puzzles/daily';
import { difficultyOf } from '../../src/learn/puzzles/miner';
import released from '../fixtures/released-puzzles.json';
import { NUMBERED, POOL } from './shipped';

test('the first release’s numbers keep their puzzles, and so their stars', () => {
  expect(Array.from({ length: 320 }, (_, index) => idOf(index)).join(' ')).toBe(released.ids);
});

test('dates before the pool keep the puzzles that the first release gave them', () => {
  for (const [date, number] of Object.entries(released.dailyNumbers)) {
    expect(dailyPuzzle(parseDay(date))).toEqual(NUMBERED[number - 1]);
  }
});

test('the pool starts on a Monday, lasts over a year, and then starts again', () => {
  expect([FIRST_POOL_DAY, weekdayOf(FIRST_POOL_DAY)]).toEqual([parseDay('2027-01-04'), 0]);
  expect(POOL).toHaveLength(371);
  expect(dailyPuzzle(parseDay('2028-01-09'))).toEqual(POOL.at(-1));
  expect(dailyPuzzle(parseDay('2028-01-10'))).toEqual(POOL[0]);
});

test('every week grows harder from Monday to Sunday', () => {
  for (let monday = 0; monday < POOL.length; monday += 7) {
    const week = POOL.slice(monday, monday + 7);
    expect(week.map(({ moves }) => moves)).toEqual([2, 2, 2, 3, 3, 3, 4]);
    expect(week).toEqual(
      week.toSorted((a, b) => a.moves - b.moves || difficultyOf(a) - difficultyOf(b)),
    );
  }
});
