declare const LANGUAGE_SCRIPTS: Readonly<Record<string, string>>;

/** The script of each language that has a catalogue, by its code. The build finds them. */
export const SCRIPTS = LANGUAGE_SCRIPTS;

/** What the page is written in, and the only language with words in the first load. */
export const ENGLISH = 'en';

const primaryOf = (tag: string): string => tag.split('-')[0];

/** The chosen language if there is such a one, or else the first of the browser's that there is. */
export function languageFor(chosen: string, preferred: readonly string[]): string {
  const codes = Object.keys(SCRIPTS);
  const matches = [chosen, ...preferred].map((tag) =>
    codes.includes(tag) ? tag : codes.find((code) => primaryOf(code) === primaryOf(tag)),
  );
  return matches.find(Boolean) ?? ENGLISH;
}

/**
 * For plurals, lists, numbers and dates, as they are in the browser's region. Digits and calendar
 * are always those of the cell names and the daily puzzle. The English catalogue is British.
 */
export function localeFor(language: string, preferred: readonly string[]): string {
  if (language === ENGLISH) return 'en-GB';
  const own = preferred.find((tag) => primaryOf(tag) === primaryOf(language));
  const region = own?.match(/-([A-Z]{2}|\d{3})\b/)?.[1];
  return String(
    new Intl.Locale(language, { region, numberingSystem: 'latn', calendar: 'gregory' }),
  );
}

export function isRightToLeft(language: string): boolean {
  return /Arab|Hebr/.test(SCRIPTS[language]);
}
