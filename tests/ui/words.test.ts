import { expect, test } from 'vitest';
import { RESULT } from '../../src/ui/words/game';

test.each([
  [['Mochi', 'Nova'], 'Mochi and Nova'],
  [['Mochi', 'Nova', 'Comet'], 'Mochi, Nova and Comet'],
])('%j are listed as in a sentence', (names, listed) => {
  expect(RESULT.tied(names, 2)).toBe(`${listed} tie with 2 cells each`);
});
