import type { Watchable } from '../core/store';
import { keptLanguage } from '../locales/kept-words';
import { ENGLISH, languageFor } from '../locales/languages';
import { type CataloguePart, PARTS } from '../locales/word-files';
import { language, loadLanguage, setLanguage, t } from '../locales/words';
import type { Notices } from '../platform/notices';
import type { Settings } from '../profile/settings';
import { manifestOf, markPage } from './mark-page';

function show(code: string): void {
  setLanguage(code, navigator.languages);
  markPage(code);
  document.title = t('page.name');
  document.querySelector('[name=description]')?.setAttribute('content', t('page.description'));
  document.querySelector('[rel=manifest]')?.setAttribute('href', manifestOf(code));
}

/** Follows the settings and the browser. Resolves once there are words for the first screen. */
export async function startLanguage(
  settings: Watchable<Settings>,
  notices: Notices,
): Promise<void> {
  const wanted = (): string => languageFor(settings.get().language, navigator.languages);
  let asked = wanted();

  /** Resolves to whether the language is now shown. */
  async function tryLanguage(code: string, parts: readonly CataloguePart[]): Promise<boolean> {
    const askedBefore = asked;
    try {
      await loadLanguage(code, parts);
    } catch {
      notices.tell('noLanguage');
      return false;
    }
    if (asked === askedBefore) show(code);
    return true;
  }

  function follow(): void {
    asked = wanted();
    if (asked !== language.get()) void tryLanguage(asked, PARTS);
  }

  const kept = navigator.serviceWorker?.controller && (await keptLanguage().catch(() => null));
  // A language that is there offline is left only for one that has arrived whole.
  const isShown =
    (await tryLanguage(asked, kept && kept !== asked ? PARTS : ['shell'])) ||
    (kept && (await tryLanguage(kept, ['shell'])));
  if (!isShown) show(ENGLISH);

  settings.subscribe(() => asked !== wanted() && follow());
  addEventListener('languagechange', follow);
  addEventListener('online', follow);
}
