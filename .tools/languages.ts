import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Plugin } from 'vite';
import { type CataloguePart, PARTS, wordFile } from '../src/locales/word-files.ts';
import { filesOf, languages, messagesOf } from './catalogue.mjs';
import { isolated } from './isolate.mjs';
import { manifestIn } from './manifest.ts';
import { scriptOf } from './script.ts';

const hashOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 8);
const scriptFor = (code: string): string => new Intl.Locale(code).maximize().script ?? '';

function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

function byLanguage(valueOf: (code: string) => unknown): string {
  return JSON.stringify(Object.fromEntries(languages().map((code) => [code, valueOf(code)])));
}

/** The word files change only with the catalogues, the tools that compile them, or a library. */
const MAKERS = ['catalogue.mjs', 'isolate.mjs', 'languages.ts', '../package.json'];
const EDITION = hashOf(
  byLanguage(filesOf) + MAKERS.map((file) => readFileSync(`.tools/${file}`, 'utf8')).join(),
);

export const WORDS_WORKER = `assets/words-worker-${EDITION}.js`;

export const LANGUAGE_CONSTANTS = {
  'import.meta.env.WORDS_EDITION': JSON.stringify(EDITION),
  LANGUAGE_SCRIPTS: byLanguage(scriptFor),
  LANGUAGE_NAMES: byLanguage(ownName),
};

/** A message that is not yet translated fails the tests, and until then is shown in English. */
function partOf(code: string, part: CataloguePart): string {
  const own = new Map(messagesOf(code).map(({ id, tokens }) => [id, tokens]));
  const fence = /Arab|Hebr/.test(scriptFor(code)) ? isolated : (tokens: unknown) => tokens;
  const wanted = messagesOf('en').filter(({ file }) => dirname(file) === part);
  const messages = wanted.map(({ id, tokens }) => [id, fence(own.get(id) ?? tokens)]);
  return JSON.stringify(Object.fromEntries(messages));
}

/** What makes each word file, by its name. */
const WORD_FILES = new Map(
  languages().flatMap((code) =>
    PARTS.map((part) => [wordFile(code, part, EDITION), () => partOf(code, part)] as const),
  ),
);

/** Writes each language's word files and manifest, and the two small scripts that use them. */
export function languageFiles(): Plugin {
  let firstWords = '';
  return {
    name: 'language-files',
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const make = WORD_FILES.get(request.url?.slice(1) ?? '');
        if (make) response.end(make());
        else next();
      });
    },
    async renderStart() {
      const emit = (fileName: string, source: string): string =>
        this.emitFile({ type: 'asset', fileName, source });
      for (const [name, make] of WORD_FILES) emit(name, make());
      for (const code of languages().slice(1)) {
        emit(`manifest.${code}.webmanifest`, JSON.stringify(manifestIn(code)));
      }
      emit(WORDS_WORKER, await scriptOf('src/app/words-worker.ts', LANGUAGE_CONSTANTS));
      firstWords = await scriptOf('src/app/first-words.ts', LANGUAGE_CONSTANTS);
    },
    // In the page, so that it runs before anything is painted.
    transformIndexHtml: (html) =>
      firstWords ? html.replace('</body>', () => `<script>${firstWords}</script></body>`) : html,
  };
}
