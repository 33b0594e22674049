import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each(readdirSync('shaders'))('%s has no flat varying, which can hang an iPad', (file) => {
  const code = readFileSync(`shaders/${file}`, 'utf8').replace(/\/\/.*/g, '');
  expect(code).not.toMatch(/\bflat\b/);
});
