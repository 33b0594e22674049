import type { Messages } from '@lingui/core';

export const PARTS = ['shell', 'screens', 'cafe'] as const;

export type CataloguePart = (typeof PARTS)[number];

/** A hash of all the catalogues, so that the first load need list no file. Tools have none. */
export const EDITION: string = import.meta.env?.WORDS_EDITION;

export function wordFile(language: string, part: CataloguePart, edition: string = EDITION): string {
  return `assets/words.${language}.${part}-${edition}.json`;
}

/** Undefined for an address that is not a word file's, of any edition. */
export function languageOfFile(address: string): string | undefined {
  return /assets\/words\.([\w-]+)\.[^/]+$/.exec(address)?.[1];
}

/** As data, since a browser may never try a failed `import()` again. */
export async function fetchWords(language: string, part: CataloguePart): Promise<Messages> {
  const response = await fetch(wordFile(language, part));
  if (!response.ok) throw new Error(`${response.url} was answered with ${response.status}`);
  return response.json() as Promise<Messages>;
}
