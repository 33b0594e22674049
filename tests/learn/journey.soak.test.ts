import { expect, test } from 'vitest';
import { createRandom } from '../../src/core/random';
import { starsIn } from '../../src/learn/journey/attempt';
import { JOURNEY } from '../../src/learn/journey/levels';
import { parOf, standIn } from '../../src/learn/journey/stand-in';
import { context } from '../ai/play';

function share(level, strength, games) {
  const random = createRandom(2);
  const played = Array.from({ length: games }, () =>
    standIn(context, level, strength, false, random),
  );
  return played.filter((match) => starsIn(level, match).length > 0).length / games;
}

test('800 wins the first levels about nine times in ten', () => {
  for (const level of JOURNEY.slice(0, 3)) expect(share(level, 800, 150)).toBeGreaterThan(0.84);
});

test('1800 wins the last level about half the time', () => {
  expect(Math.abs(share(JOURNEY.at(-1), 1800, 100) - 0.5)).toBeLessThan(0.15);
});

test('no level is a wall to the player for whom it is meant', () => {
  const walls = JOURNEY.filter((level, index) => share(level, parOf(index), 30) < 0.3);
  expect(walls.map(({ id }) => id)).toEqual([]);
});
