import { expect, test } from 'vitest';
import { languages } from '../../.tools/catalogue.mjs';
import { faultsOf } from '../../.tools/check-language.mjs';

test.each(languages())('%s has every message, placeholder and plural form', (language) => {
  expect(faultsOf(language)).toEqual([]);
});

const po = (text, id = 'a') => `msgid "${id}"\nmsgstr "${text}"\n\n`;
const CELLS = '{n, plural, one {# cell} other {# cells}}';

test.each([
  ['de', 'Hi', '', 'is empty'],
  ['de', 'Hi {name}', 'Hallo', 'lacks {name}'],
  ['de', 'Hi', 'Hallo {name}', 'has {name}, which the English lacks'],
  ['de', 'Hi {name}', 'Hallo {name', 'is not ICU syntax'],
  ['fr', 'To {name}', "À l'{name}'", 'lacks {name}'],
  ['de', '{n, number, percent}', '{n}', 'lacks {n, number, percent}'],
  ['de', '{k, select, x {X} other {Y}}', '{k, select, other {Y}}', 'lacks the branch "x" of {k}'],
  ['ru', CELLS, '{n, plural, one {#} many {#} other {#}}', 'lacks the plural form "few"'],
  ['fr', CELLS, '{n, plural, =1 {#} other {#}}', 'lacks the plural form "one"'],
  ['hi', CELLS, '{n, plural, other {#}}', 'lacks the plural form "one"'],
  ['zh-Hans', CELLS, CELLS, 'has the form "one"'],
])('in %s, %j as %j %s', (language, english, text, fault) => {
  const faults = faultsOf(language, { 'a.po': po(text) }, { 'a.po': po(english) });
  expect(faults).toEqual([expect.stringContaining(fault)]);
});

test.each([
  ['ar', '{n, plural, =0 {x} =1 {x} two {x} few {#} many {#} other {#}}'],
  ['es', CELLS],
  ['id', '{n} sel'],
])('in %s, %j has forms enough', (language, text) => {
  expect(faultsOf(language, { 'a.po': po(text) }, { 'a.po': po(CELLS) })).toEqual([]);
});

test('a message that is missing, unknown, repeated or misplaced is named', () => {
  const english = { 'a.po': po('A') + po('B', 'b') + po('C', 'c') };
  const german = { 'a.po': po('A') + po('A') + po('Z', 'z'), 'b.po': po('B', 'b') };
  expect(faultsOf('de', german, english)).toEqual([
    'de/a.po: a is given twice',
    'de/a.po: z is not in the English catalogue',
    'de/b.po: b belongs in a.po',
    'de/a.po: c is missing',
  ]);
});
