import { expect, test } from 'vitest';
import { message } from '../../src/core/message';
import { dayText } from '../../src/locales/dates';
import { loadWords, say, t } from '../../src/locales/words';
import { STORED_VALUES } from '../../src/profile/backup';
import { dotted, versusOf } from '../../src/ui/joined';

await loadWords('screens');

const ODD_NAMES = ['\\x41', '\\u0041', 'a\\\\b\\', '{name}', '{', "it's '{'", '#1', '$&'];

test.each(ODD_NAMES)('the name %s comes out unchanged', (name) => {
  expect(t('game.toMove', { name })).toBe(`${name}’s turn`);
  expect(versusOf([name, name, name])).toBe(`${name}, ${name}, ${name}`);
  const moved = message('game.moved', {
    name,
    cell: 'a1',
    stolen: 2,
    scores: [message('game.score', { name, cells: 3 }), 'Nova 1'],
    headline: message('result.wins', { name }),
  });
  expect(say(moved)).toBe(
    `${name} played a1 and stole 2 cells: ${name} 3 and Nova 1; ${name} wins.`,
  );
});

test.each([
  [0, 'Puzzle 7, unsolved'],
  [1, 'Puzzle 7, 1 star'],
  [3, 'Puzzle 7, 3 stars'],
])('a count of %i takes its own form', (earned, label) => {
  expect(t('puzzles.puzzleLabel', { number: 7, earned })).toBe(label);
});

test.each([
  [['Mochi', 'Nova'], 'Mochi and Nova'],
  [['Mochi', 'Nova', 'Comet'], 'Mochi, Nova and Comet'],
])('%j are listed as in a sentence', (names, listed) => {
  expect(t('result.tied', { names, cells: 2 })).toBe(`${listed} tie with 2 cells each`);
});

test('a share is a whole percentage', () => {
  expect(t('review.worth', { chances: 0.456 })).toBe('worth 46%');
});

test('facts and rivals are joined by the catalogue’s separators', () => {
  expect(dotted(['Quick', false, 'undo', 'hints'])).toBe('Quick · undo · hints');
  expect(versusOf(['Mochi', 'Nova'])).toBe('Mochi v Nova');
});

test('a date follows the catalogue’s language', () => {
  expect(dayText(new Date(2020, 2, 5).getTime())).toBe('5 Mar 2020');
});

test.each(STORED_VALUES)('the stored value $name has a name of its own', ({ name }) => {
  expect(t('backup.part', { name })).not.toBe(t('backup.part', { name: 'unknown' }));
});
