import { expect, test } from 'vitest';
import { makeDay, monthStart, parseDay, weeksAround } from '../../src/core/calendar';

test.each(['1970-01-01', '2027-01-04', '2028-02-29'])('%s is read and written alike', (text) => {
  expect(makeDay(parseDay(text))).toBe(text);
});

test.each(['2027-02-29', '2027-04-31', '2027-13-01', '2027-1-4', '2027-01', '1969-12-31', 'x', ''])(
  '"%s" is no date',
  (text) => expect(parseDay(text)).toBeNull(),
);

test('months turn over the year’s end, from any of their days', () => {
  const turned = (date, months) => makeDay(monthStart(parseDay(date), months));
  expect([turned('2027-01-31', 1), turned('2027-01-31', -1)]).toEqual(['2027-02-01', '2026-12-01']);
});

test('a month is laid out in weeks from Monday', () => {
  const weeks = weeksAround(parseDay('2027-05-10')).map((week) =>
    week.map((day) => day && Number(makeDay(day).slice(-2))),
  );
  expect(weeks).toHaveLength(6);
  expect(weeks[0]).toEqual([null, null, null, null, null, 1, 2]);
  expect(weeks[5]).toEqual([31, null, null, null, null, null, null]);
  expect(weeksAround(parseDay('2027-02-01')).flat()).toHaveLength(28);
});
