import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../src/cafe/game';
import { FORMATIONS } from '../../src/cafe/games/the-martian/rules/hazards';
import { CHALLENGES } from '../../src/cafe/games/the-martian/rules/tuning';
import { findWay, layCourse, PAST_TOP_SPEED } from './martian-course';

test('the course has a way through to beyond top speed and the last formation, for over 1,000 seeds across the difficulties', () => {
  const blocked = [];
  let fewest = Infinity;
  for (let seed = 0; seed < 1002; seed++) {
    const difficulty = DIFFICULTIES[seed % 3];
    const pastLastFormation = FORMATIONS.at(-1).from / CHALLENGES[difficulty].haste + 2000;
    const course = layCourse(seed, difficulty, Math.max(PAST_TOP_SPEED, pastLastFormation));
    if (!findWay(course)) blocked.push(seed);
    fewest = Math.min(fewest, course.hazards.length);
  }
  expect(blocked).toEqual([]);
  expect(fewest).toBeGreaterThan(55);
});
