import { t } from '../../locales/words';

/** Fenced off, lest a right-to-left name pull the words around it out of order. */
export function boardName(name: string): string {
  return name ? `\u2068${name}\u2069` : t('editor.unnamed');
}
