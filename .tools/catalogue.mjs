import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import PO from 'pofile';

const LOCALES = fileURLToPath(new URL('../src/locales', import.meta.url));

/** A .po file's messages by id, in the form that Lingui runs. Throws on bad ICU syntax. */
export function compile(text) {
  const written = PO.parse(text).items.filter(({ msgstr }) => msgstr[0]);
  return written.map(({ msgid, msgstr }) => [msgid, compileMessageOrThrow(msgstr[0])]);
}

/** The codes of the languages that have a folder, English first. */
export function languages() {
  const folders = readdirSync(LOCALES, { withFileTypes: true }).filter((it) => it.isDirectory());
  return [...new Set(['en', ...folders.map(({ name }) => name).sort()])];
}

/** The text of each of a language's .po files, by its path in the language's folder. */
export function filesOf(language) {
  const folder = join(LOCALES, language);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.po'));
  return Object.fromEntries(
    files
      .map(String)
      .sort()
      .map((file) => [file, readFileSync(join(folder, file), 'utf8')]),
  );
}

/** By a file's text, since one build asks for each language several times. */
const compiled = new Map();

/** Every message of a language, with the file that it stands in. */
export function messagesOf(language) {
  return Object.entries(filesOf(language)).flatMap(([file, text]) => {
    try {
      if (!compiled.has(text)) compiled.set(text, compile(text));
    } catch (cause) {
      throw new Error(`${language}/${file}: ${cause.message}`, { cause });
    }
    return compiled.get(text).map(([id, tokens]) => ({ id, tokens, file }));
  });
}

/** For the page and the manifest, which are worded as they are built. */
export function wordsFor(id, language = 'en') {
  const messages = [language, 'en'].flatMap(messagesOf);
  const tokens = messages.find((message) => message.id === id)?.tokens;
  if (!tokens || tokens.some(Array.isArray)) throw new Error(`${id} is not a plain message`);
  return tokens.join('');
}

function escapeHtml(text) {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Each `{name, kind, format}` of a message, with those inside a plural's or a select's branches. */
export function argumentsIn(tokens) {
  return tokens.filter(Array.isArray).flatMap(([name, kind, format]) => {
    const branches = Object.values(typeof format === 'object' ? (format ?? {}) : {});
    return [{ name, kind, format }, ...branches.filter(Array.isArray).flatMap(argumentsIn)];
  });
}

export function placeholdersIn(tokens) {
  return [...new Set(argumentsIn(tokens).map(({ name }) => name))];
}

/** Lets the type checker hold every use of a message to its id and its placeholders. */
export function writeTypes() {
  const lines = messagesOf('en').map(({ id, tokens }) => {
    const names = placeholdersIn(tokens).map((name) => `'${name}'`);
    return `  '${String(id)}': ${names.join(' | ') || 'never'};\n`;
  });
  const head = '// Written by .tools/catalogue.mjs from the English catalogue.\n';
  const text = `${head}interface MessagePlaceholders {\n${lines.join('')}}\n`;
  writeFileSync(join(LOCALES, 'placeholders.d.ts'), text);
}

/**
 * Makes a .po file a module whose default export is its compiled messages, and fills in each
 * `{{id}}` of the page.
 */
export function catalogues() {
  return {
    name: 'catalogues',
    buildStart: writeTypes,
    transformIndexHtml: (html) =>
      html.replace(/\{\{([\w.]+)\}\}/g, (_, id) => escapeHtml(wordsFor(id))),
    transform(text, id) {
      if (!id.endsWith('.po')) return null;
      const messages = compile(text);
      return { code: `export default ${JSON.stringify(Object.fromEntries(messages))}`, map: null };
    },
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeTypes();
