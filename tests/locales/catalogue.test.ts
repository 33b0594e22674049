import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { messagesOf } from '../../.tools/catalogue.mjs';
import { loadedWith, namerIn, SOURCE_FILES } from './source';

const MESSAGES = messagesOf('en');

function namedBy(files) {
  const namers = files.map(namerIn);
  return MESSAGES.filter(({ id }) => namers.some((names) => names(id)));
}

const outside = (parts, messages) =>
  messages.filter(({ file }) => !parts.includes(dirname(file))).map(({ id }) => id);

test('no id is given twice', () => {
  const ids = MESSAGES.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test('every message is used', () => {
  const used = namedBy([...SOURCE_FILES, 'index.html', '.tools/manifest.ts']);
  expect(MESSAGES.filter((message) => !used.includes(message)).map(({ id }) => id)).toEqual([]);
});

test('the first load uses only the shell’s messages', () => {
  const used = namedBy(loadedWith('src/app/main.tsx'));
  expect(used.map(({ id }) => id)).toContain('intro.tagline');
  expect(outside(['shell'], used)).toEqual([]);
});

test('the first load asks only for the shell’s services', () => {
  const asks = (file) => /= useServices\(/.test(readFileSync(file, 'utf8'));
  expect(loadedWith('src/app/main.tsx').filter(asks)).toEqual([]);
  expect(loadedWith('src/ui/screens/modes.tsx').filter(asks)).not.toEqual([]);
});

test('only the café uses the café’s messages, and nothing in the app the page’s', () => {
  const elsewhere = SOURCE_FILES.filter((file) => !file.includes('cafe'));
  expect(outside(['shell', 'screens'], namedBy(elsewhere))).toEqual([]);
  expect(outside(['shell', 'screens', 'cafe'], namedBy(SOURCE_FILES))).toEqual([]);
});
