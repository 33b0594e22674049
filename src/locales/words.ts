import { type Messages, setupI18n } from '@lingui/core';
import type { Message, MessageId, MessageValue, ValuesFor } from '../core/message';
import { createStore, type Watchable } from '../core/store';
import { ENGLISH, isRightToLeft, localeFor } from './languages';
import { type CataloguePart, fetchWords } from './word-files';

const SHELL = import.meta.glob<Messages>('./en/shell/*.po', { eager: true, import: 'default' });

/** The styles that `{x, number, style}` may name, besides `percent`. */
const formats = {
  tenths: { minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: false },
};

const i18n = setupI18n({ missing: reportMissing });
const shown = createStore(ENGLISH);
/** Each part of each language that is here or on its way. */
const loads = new Map([[`${ENGLISH} shell`, Promise.resolve()]]);
let locale: string;
let lists: Intl.ListFormat | undefined;

/** The code of the language in which `t` and `say` answer. */
export const language: Watchable<string> = shown;

function reportMissing(_locale: string, id: string): string {
  console.error(`the message ${id} has not been loaded`);
  return id;
}

function learn(code: string, files: readonly Messages[]): void {
  for (const messages of files) i18n.load(code, messages);
}

learn(ENGLISH, Object.values(SHELL));
setLanguage(ENGLISH, []);

async function fetchPart(code: string, part: CataloguePart): Promise<void> {
  if (import.meta.env.SSR) learn(ENGLISH, (await import('./english')).ENGLISH_WORDS);
  else learn(code, [await fetchWords(code, part)]);
}

/** Fetches words without showing them. What fails can be asked for again. */
export async function loadLanguage(code: string, parts: readonly CataloguePart[]): Promise<void> {
  await Promise.all(
    parts.map((part) => {
      const key = `${code} ${part}`;
      const load = loads.get(key) ?? fetchPart(code, part);
      loads.set(key, load);
      load.catch(() => loads.delete(key));
      return load;
    }),
  );
}

export function loadWords(part: CataloguePart): Promise<void> {
  return loadLanguage(shown.get(), [part]);
}

/** For a language that is loaded. The browser's `preferred` languages give the region. */
export function setLanguage(code: string, preferred: readonly string[]): void {
  locale = localeFor(code, preferred);
  lists = undefined;
  i18n.activate(code, locale);
  shown.set(code);
}

/** For `Intl`. */
export function currentLocale(): string {
  return locale;
}

/** Keeps a value's own order, and the sentence's, where the sentence reads from right to left. */
export function fence(text: string): string {
  return isRightToLeft(shown.get()) ? `\u2068${text}\u2069` : text;
}

/** The words for a message. Call it as they are shown: a constant would keep one language. */
export function t<Id extends MessageId>(id: Id, ...[values]: ValuesFor<Id>): string {
  return say({ id, values });
}

/** The words for a message that pure code handed out. */
export function say({ id, values = {} }: Message): string {
  const entries = Object.entries(values).map(([name, value]) => [name, plain(value)] as const);
  return i18n._(id, Object.fromEntries(entries), { formats });
}

/** Loads the language's rules for plurals and lists, whose first use takes a frame or two. */
export function warmUpWords(): void {
  listOf([new Intl.PluralRules(locale).select(0), i18n.number(0)]);
}

function listOf(items: readonly string[]): string {
  return (lists ??= new Intl.ListFormat(locale)).format(items.map(fence));
}

function plain(value: MessageValue): string | number {
  if (typeof value === 'number') return value;
  // Lingui reads escapes such as \x41 in the finished sentence, and a name may hold one.
  return textOf(value).replaceAll('\\', '\\x5c');
}

function textOf(value: Exclude<MessageValue, number>): string {
  if (typeof value === 'string') return value;
  return 'id' in value ? say(value) : listOf(value.map(textOf));
}
