import { expect, test } from 'vitest';
import { saveMatch } from '../../src/profile/saved-game';
import { statisticsOf } from '../../src/profile/statistics';
import { QUICK, matchOf } from '../games';

const game = (time, link, changes) => ({
  ...saveMatch(matchOf(link), time),
  playedHere: true,
  ...changes,
});
const win = (time, changes) => game(time, `#/g/${QUICK}/a1b1a1?levels=,hard`, changes);

test('results are tallied by level, and streaks follow the order of play', () => {
  const statistics = statisticsOf([
    win(6),
    win(1),
    win(2, { usedHint: true }),
    game(4, `#/g/${QUICK}/a1b1a1?levels=hard`),
    win(3),
    game(5, '#/g/3x3-p2-t2-edge-spill/a1c3?levels=easy'),
    game(7, `${QUICK} a1 b1 a1`),
    game(8, `#/g/${QUICK}/a1?levels=,hard`),
    win(9, { playedHere: false }),
  ]);
  expect(statistics).toMatchObject({ finished: 7, streak: 1, bestStreak: 3, longestChain: 1 });
  expect(statistics.byLevel.hard).toEqual({ won: 4, drawn: 0, lost: 1, helped: 1 });
  expect(statistics.byLevel.easy).toEqual({ won: 0, drawn: 1, lost: 0, helped: 0 });
});

test('a game dated a year ahead does not have the last word on the streak', () => {
  const nextYear = 365 * 86_400_000;
  const loss = (time) => game(time, `#/g/${QUICK}/a1b1a1?levels=hard`);
  expect(statisticsOf([loss(nextYear), win(1), win(2)], 3).streak).toBe(2);
  expect(statisticsOf([win(nextYear), loss(1)], 3)).toMatchObject({ finished: 2, streak: 0 });
});
