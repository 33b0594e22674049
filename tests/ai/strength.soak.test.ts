import { expect, test } from 'vitest';
import { parseRuleSet, PRESETS } from '../../src/rules/rule-set';
import { play } from './play';

function score(rules, level, rival, games) {
  let points = 0;
  for (let game = 0; game < games; game++) {
    const seat = game % rules.players;
    const { winners } = play(rules, Array(rules.players).fill(rival).with(seat, level), game);
    if (winners.includes(seat)) points += 1 / winners.length;
  }
  return points / games;
}

test.each([
  ['medium', 'easy', 0.6],
  ['expert', 'hard', 0.7],
])('on Knockout, %s is clearly above %s', (level, rival, least) => {
  expect(score(PRESETS.knockout, level, rival, 150)).toBeGreaterThanOrEqual(least);
});

test.each([
  ['tricky', 'medium'],
  ['hard', 'tricky'],
])('on Knockout, %s is two steps of the scale above %s, and no more', (level, rival) => {
  const share = score(PRESETS.knockout, level, rival, 150);
  expect(share).toBeGreaterThanOrEqual(0.82);
  expect(share).toBeLessThanOrEqual(0.96);
});

// Wider than the 70 to 82% that each step aims at, since these are only 150 games.
test.each([800, 1000, 1200, 1400, 1600, 1800, 2000])('%i is one step up the scale', (rating) => {
  const share = score(PRESETS.knockout, rating, rating - 200, 150);
  expect(share).toBeGreaterThanOrEqual(0.65);
  expect(share).toBeLessThanOrEqual(0.87);
});

test.each(['5x5-p4-t0-edge-keep', '5x5-p4-t32-flat-spill'])(
  'among four on %s, master wins well over its share',
  (name) => {
    expect(score(parseRuleSet(name), 'master', 'medium', 16)).toBeGreaterThan(0.5);
  },
);
