import { ENGLISH, isRightToLeft, SCRIPTS } from '../locales/languages';

/** Tells the browser and the stylesheets what language the page is in. */
export function markPage(language: string): void {
  const page = document.documentElement;
  page.lang = language;
  page.dir = isRightToLeft(language) ? 'rtl' : 'ltr';
  page.classList.toggle('other-script', SCRIPTS[language] !== 'Latn');
}

export function manifestOf(language: string): string {
  return language === ENGLISH ? 'manifest.webmanifest' : `manifest.${language}.webmanifest`;
}
