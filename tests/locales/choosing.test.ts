import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { setupI18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { isolated } from '../../.tools/isolate.mjs';
import { languageFor, localeFor } from '../../src/locales/languages';

test.each([
  ['auto', ['de-AT'], 'de'],
  ['auto', ['pt-PT', 'en'], 'pt-BR'],
  ['auto', ['zh-CN'], 'zh-Hans'],
  ['auto', ['sv', 'es-419', 'en'], 'es'],
  ['auto', ['en-IN', 'hi'], 'en'],
  ['auto', ['fil'], 'en'],
  ['ar', ['de'], 'ar'],
  ['gone', ['fr-CA'], 'fr'],
])('the setting %s in a browser that likes %j gives %s', (chosen, preferred, language) => {
  expect(languageFor(chosen, preferred)).toBe(language);
});

test.each([
  ['es', ['es-ES'], '1,5'],
  ['es', ['en-US', 'es-MX'], '1.5'],
  ['de', ['en-US'], '1,5'],
  ['ar', ['ar-EG'], '1.5'],
])('%s in a browser that likes %j writes %s', (language, preferred, text) => {
  expect((1.5).toLocaleString(localeFor(language, preferred))).toBe(text);
});

test.each([
  ['{name} لعب {cell}', '<Bo!> لعب <c3>'],
  ['{n}×{n} +{n}', '<3×3> <+3>'],
  ['{n, plural, other {# {name}}} {cell, select, c3 {{cell}} other {}}', '<3> <Bo!> <c3>'],
  ['6×9 a1 {n}/20', '<6×9> a1 <3/20>'],
  ['{name} {address}', '<Bo!> https://x'],
])('from the right, %j fences its values as %j', (text, expected) => {
  const messages = { ar: { id: isolated(compileMessageOrThrow(text)) } };
  const i18n = setupI18n({ locale: 'ar', locales: localeFor('ar', []), messages });
  const said = i18n._('id', { name: 'Bo!', cell: 'c3', n: 3, address: 'https://x' });
  expect(said.replaceAll('\u2068', '<').replaceAll('\u2069', '>')).toBe(`\u200f${expected}`);
});
