import { expect, test } from 'vitest';
import {
  bestPoints,
  CAFE_SCORES,
  endingsOf,
  streakOf,
  tableOf,
  withEndings,
  withEntries,
  withLoss,
  withWin,
} from '../../src/profile/cafe-scores';

const KEY = 'pong/easy';

/** `results` is a letter for each match, `w` or `l`. */
function afterMatches(results) {
  return [...results].reduce(
    (scores, result, time) =>
      result === 'w'
        ? withWin(scores, KEY, { id: `${time}`, name: '', points: 1, time })
        : withLoss(scores, KEY),
    CAFE_SCORES.initial,
  );
}

const streaksOf = (scores) => tableOf(scores, KEY).map(({ points }) => points);

test('a table keeps the ten best, and a faster time ranks higher', () => {
  const times = Array.from({ length: 12 }, (_, run) => ({
    id: `${run}`,
    name: '',
    points: -(60 - run),
    time: run,
  }));
  const scores = withEntries(CAFE_SCORES.initial, 'race/easy', times);
  expect(tableOf(scores, 'race/easy').map(({ points }) => -points)).toEqual([
    49, 50, 51, 52, 53, 54, 55, 56, 57, 58,
  ]);
  expect([bestPoints(scores, 'race'), bestPoints(scores, 'rac')]).toEqual([-49, null]);
});

test('a score made with turned dials is not the game’s best', () => {
  const entry = { id: 'a', name: '', points: 900, time: 1 };
  const scores = withEntries(CAFE_SCORES.initial, 'race/easy/laps=1', [entry]);
  expect([bestPoints(scores, 'race'), bestPoints(scores, 'race', true)]).toEqual([null, 900]);
});

test('a streak is one entry, which grows until a loss', () => {
  const scores = afterMatches('wwlwwwllw');
  expect([streaksOf(scores), streakOf(scores, KEY).points]).toEqual([[3, 2, 1], 1]);
});

test('a backup lengthens a streak, and never revives or shortens one', () => {
  const restored = CAFE_SCORES.merge(afterMatches('wwwl'), afterMatches('ww'));
  expect([streaksOf(restored), streakOf(restored, KEY)]).toEqual([[3], null]);
  const behind = CAFE_SCORES.merge(afterMatches('w'), afterMatches('www'));
  expect(streaksOf(withWin(behind, KEY, { id: 'x', name: '', points: 1, time: 9 }))).toEqual([4]);
});

test('endings from a backup join those seen here', () => {
  const [ours, theirs] = [['a'], ['b', 'a']].map((ids) =>
    withEndings(CAFE_SCORES.initial, 'tale', ids),
  );
  expect(endingsOf(CAFE_SCORES.merge(ours, theirs), 'tale')).toEqual(['a', 'b']);
});

test('scores stored with tables alone open whole', () => {
  const tables = { 'survive/hard': [{ id: 'a1', name: 'Zoë', points: 420, time: 5 }] };
  const stored = { version: 1, name: 'Zoë', tables };
  expect(CAFE_SCORES.read(stored)).toEqual({ ...CAFE_SCORES.initial, ...stored });
});
