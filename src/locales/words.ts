import { type Messages, setupI18n } from '@lingui/core';
import type { Message, MessageId, MessageValue, ValuesFor } from '../core/message';
import shell from './en/shell';

/** For plurals, lists, numbers and dates. */
export const LOCALE = 'en-GB';

/** The parts of the catalogue that are fetched with the screens that need them. */
const PARTS = {
  screens: () => import('./en/screens'),
  cafe: () => import('./en/cafe'),
};

export type CataloguePart = keyof typeof PARTS;

const i18n = setupI18n({ locale: LOCALE, messages: { [LOCALE]: {} }, missing: reportMissing });
let lists: Intl.ListFormat | undefined;

function reportMissing(_locale: string, id: string): string {
  console.error(`the message ${id} has not been loaded`);
  return id;
}

function learn(files: Readonly<Record<string, Messages>>): void {
  for (const messages of Object.values(files)) i18n.load(LOCALE, messages);
}

learn(shell);

export async function loadWords(part: CataloguePart): Promise<void> {
  learn((await PARTS[part]()).default);
}

/** The words for a message. Call it as they are shown: a constant would keep one language. */
export function t<Id extends MessageId>(id: Id, ...[values]: ValuesFor<Id>): string {
  return say({ id, values });
}

/** The words for a message that pure code handed out. */
export function say({ id, values = {} }: Message): string {
  const entries = Object.entries(values).map(([name, value]) => [name, plain(value)] as const);
  return i18n._(id, Object.fromEntries(entries));
}

/** Loads the language's rules for plurals and lists, whose first use takes a frame or two. */
export function warmUpWords(): void {
  listOf([new Intl.PluralRules(LOCALE).select(0), i18n.number(0)]);
}

function listOf(items: readonly string[]): string {
  return (lists ??= new Intl.ListFormat(LOCALE)).format(items);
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
