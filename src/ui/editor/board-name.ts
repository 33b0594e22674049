import { t } from '../../locales/words';

/** What saves and links hold for a board with no typed name, whatever the language. */
export const USUAL_NAME = 'My board';

/** Fenced off, lest a right-to-left name pull the words around it out of order. */
export function boardName(name: string): string {
  const shown = name === USUAL_NAME ? t('editor.usualName') : name;
  return name ? `\u2068${shown}\u2069` : t('editor.unnamed');
}
