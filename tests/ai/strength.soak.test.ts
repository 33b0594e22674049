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
])('on Knockout, %s is one step above %s, and no more', (level, rival) => {
  const share = score(PRESETS.knockout, level, rival, 150);
  expect(share).toBeGreaterThanOrEqual(0.7);
  expect(share).toBeLessThanOrEqual(0.9);
});

test.each(['5x5-p4-t0-edge-keep', '5x5-p4-t32-flat-spill'])(
  'among four on %s, master wins well over its share',
  (name) => {
    expect(score(parseRuleSet(name), 'master', 'medium', 16)).toBeGreaterThan(0.5);
  },
);
