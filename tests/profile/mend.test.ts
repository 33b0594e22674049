import { expect, test, vi } from 'vitest';
import { BADGES } from '../../src/profile/badges';
import { CAFE_SCORES } from '../../src/profile/cafe-scores';
import { PUZZLE_PROGRESS } from '../../src/profile/puzzle-progress';

const solve = { time: 5, zone: 0, stars: 2 };
const score = { id: 'a', name: 'Zoë', points: 7, time: 5 };
const choice = { difficulty: 'hard', seating: 'solo', dials: { speed: 2 } };
const SOUND = new Map([
  [BADGES, { version: 1, beaten: ['easy', 'hard'] }],
  [PUZZLE_PROGRESS, { ...PUZZLE_PROGRESS.initial, stars: { a: 3 }, dailies: [solve], bestRush: 9 }],
  [
    CAFE_SCORES,
    {
      version: 1,
      name: 'Zoë',
      tables: { pong: [score] },
      streaks: { pong: score },
      dailies: {},
      endings: { path: ['lake'] },
      choices: { pong: choice },
    },
  ],
]);

test.each([
  [BADGES, { beaten: [null, 'easy', 7, 'wizard', 'hard'] }, {}],
  [BADGES, { version: null }, {}],
  [PUZZLE_PROGRESS, { bestRush: null }, { bestRush: 0 }],
  [PUZZLE_PROGRESS, { bestRush: -1.5, stars: { a: 3, b: 4 } }, { bestRush: 0 }],
  [PUZZLE_PROGRESS, { dailies: [{}, { time: 'x', zone: null }, solve, null] }, {}],
  [PUZZLE_PROGRESS, { dailies: 'none' }, { dailies: [] }],
  [PUZZLE_PROGRESS, { late: { b: 0 }, slips: { c: { wrong: -1, hints: [] } } }, {}],
  [CAFE_SCORES, { name: 5 }, { name: '' }],
  [CAFE_SCORES, { tables: { pong: [{ ...score, points: null }, score], maze: 3 } }, {}],
  [CAFE_SCORES, { streaks: { pong: score, ice: {} }, endings: { path: [1, 'lake'] } }, {}],
  [CAFE_SCORES, { choices: { pong: { ...choice, dials: { speed: 2, size: 'x' } } } }, {}],
])('damage costs only the field or entry that it is in (%#)', (stored, damage, loss) => {
  const onMended = vi.fn();
  const sound = SOUND.get(stored);
  expect(stored.read(sound, onMended)).toEqual(sound);
  expect(stored.read({ ...sound, ...damage }, onMended)).toEqual({ ...sound, ...loss });
  expect(onMended).toHaveBeenCalledOnce();
});

test('a value from a newer version is not mended', () => {
  expect(() => BADGES.read({ version: 2, beaten: 'all' })).toThrow('newer version');
});
