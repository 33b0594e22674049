import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../src/cafe/game';
import { findWay, layCourse, PAST_TOP_SPEED } from './martian-course';

test('the course has a way through to beyond top speed, for over 1,000 seeds across the difficulties', () => {
  const blocked = [];
  let fewest = Infinity;
  for (let seed = 0; seed < 1002; seed++) {
    const course = layCourse(seed, DIFFICULTIES[seed % 3], PAST_TOP_SPEED);
    if (!findWay(course)) blocked.push(seed);
    fewest = Math.min(fewest, course.hazards.length);
  }
  expect(blocked).toEqual([]);
  expect(fewest).toBeGreaterThan(55);
});
