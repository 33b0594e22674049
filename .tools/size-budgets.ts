import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { languageOfFile } from '../src/locales/word-files.ts';

export const FIRST_LOAD_BYTES = 60_000;
export const PRECACHE_BYTES = 650_000;

export function gzippedBytes(folder: string, files: Iterable<string>): number {
  const sizes = [...new Set(files)].map(
    (file) => gzipSync(readFileSync(join(folder, file))).length,
  );
  return sizes.reduce((sum, size) => sum + size, 0);
}

function namesIn(folder: string, file: string, pattern: RegExp): string[] {
  return [...readFileSync(join(folder, file), 'utf8').matchAll(pattern)].map((match) => match[1]);
}

/** The page, what it links to, and the part of the font that the English intro needs. */
export function firstLoadFiles(folder: string): string[] {
  const linked = namesIn(folder, 'index.html', /(?:src|href)="([^"]+)"/g);
  const fonts = namesIn(folder, 'index.html', /(assets\/orbitron-first[\w.-]+)/g);
  // An iPhone fetches its icon only when the app is added to the home screen.
  const fetched = linked.filter((file) => !file.includes('apple-touch-icon'));
  return ['index.html', ...fetched, ...fonts];
}

function heaviestLanguage(folder: string): string[] {
  const files = readdirSync(join(folder, 'assets')).map((file) => `assets/${file}`);
  const codes = new Set(files.map(languageOfFile).filter(Boolean));
  return [...codes]
    .map((code) => files.filter((file) => languageOfFile(file) === code))
    .reduce((a, b) => (gzippedBytes(folder, a) > gzippedBytes(folder, b) ? a : b));
}

/** All that one device keeps: the service worker, what it imports and precaches, and a language. */
export function precachedFiles(folder: string): string[] {
  const named = namesIn(folder, 'sw.js', /\b(?:url:|importScripts\()"([^"]+)"/g);
  return ['sw.js', ...named, ...heaviestLanguage(folder)];
}

/** Fails the build when it outgrows a budget. It runs last, once the service worker is written. */
export function sizeBudgets(): Plugin {
  let folder = 'dist';
  let written = false;
  function check(what: string, files: string[], budget: number): void {
    const bytes = gzippedBytes(folder, files);
    if (bytes > budget)
      throw new Error(`${what} is ${bytes} bytes gzipped, over its budget of ${budget}`);
  }
  return {
    name: 'size-budgets',
    apply: 'build',
    enforce: 'post',
    configResolved: (config) => void (folder = config.build.outDir),
    writeBundle: () => void (written = true),
    closeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        if (!written) return;
        check('the first load', firstLoadFiles(folder), FIRST_LOAD_BYTES);
        check('the precache', precachedFiles(folder), PRECACHE_BYTES);
      },
    },
  };
}
