import { EDITION, languageOfFile, PARTS, wordFile } from './word-files';

// The precache holds no words. The page and the service worker share this cache, which holds one
// language: in the running edition, and in that of an update that waits.

export function openKeptWords(): Promise<Cache> {
  // Copies of the app under two paths of one origin must not clear each other's.
  return caches.open(`words:${new URL('.', location.href).href}`);
}

/** The language that is there offline in this edition. */
export async function keptLanguage(): Promise<string | undefined> {
  return languageOfFile((await filesOfEdition(await openKeptWords())).at(-1) ?? '');
}

/** Fetches all of a language or, if it rejects, nothing. Only then does the last language go. */
export async function keepWords(language: string): Promise<void> {
  const cache = await openKeptWords();
  const files = await filesOfEdition(cache);
  const others = files.filter((file) => languageOfFile(file) !== language);
  if (files.length - others.length < PARTS.length) {
    await cache.addAll(PARTS.map((part) => wordFile(language, part)));
  }
  await Promise.all(others.map((file) => cache.delete(file)));
}

export function isOfEdition(file: string): boolean {
  return file.includes(EDITION);
}

async function filesOfEdition(cache: Cache): Promise<string[]> {
  return (await cache.keys()).map(({ url }) => url).filter(isOfEdition);
}
