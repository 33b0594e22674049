import { expect, test } from 'vitest';
import { parseRuleSet } from '../../src/rules/rule-set';
import { play } from './play';

test.each([
  ['tricky', 'medium'],
  ['hard', 'tricky'],
  ['expert', 'hard'],
])('%s scores well above par against a table of %s', (level, below) => {
  const rules = parseRuleSet('5x5-p4-t40-edge-spill');
  const games = 120;
  let score = 0;
  for (let seed = 0; seed < games; seed++) {
    const seat = seed % rules.players;
    const levels = Array.from({ length: rules.players }, (_, other) =>
      other === seat ? level : below,
    );
    const { winners } = play(rules, levels, seed);
    if (winners.includes(seat)) score += 1 / winners.length;
  }
  expect((score / games) * rules.players).toBeGreaterThan(1.3);
});
