import { expect, test } from 'vitest';
import { messagesOf, placeholdersIn } from '../../.tools/catalogue.mjs';
import { loadWords, say } from '../../src/locales/words';

const MESSAGES = messagesOf('en');

test('no id stands twice', () => {
  const ids = MESSAGES.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test('every message can be worded, and leaves no placeholder open', async () => {
  await Promise.all([loadWords('screens'), loadWords('cafe')]);
  const broken = MESSAGES.filter(({ id, tokens }) => {
    const values = Object.fromEntries(placeholdersIn(tokens).map((name) => [name, 2]));
    const words = say({ id, values });
    return words === '' || words === id || /[{}]|NaN|undefined/.test(words);
  });
  expect(broken).toEqual([]);
});
