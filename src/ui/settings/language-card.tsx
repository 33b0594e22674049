import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { patch } from '../../core/store';
import { languageFor } from '../../locales/languages';
import { PARTS } from '../../locales/word-files';
import { loadLanguage, t } from '../../locales/words';
import { useStore } from '../hooks';
import { Choice } from '../parts/choice';
import { useServices } from '../services';

/** What each language calls itself, by its code. The build fills it in. */
declare const LANGUAGE_NAMES: Readonly<Record<string, string>>;
const AUTOMATIC = 'auto';

interface Attempt {
  readonly choice: string;
  readonly failed: boolean;
}

const codeOf = (choice: string): string => languageFor(choice, navigator.languages);

/** The setting changes only once the language has arrived. */
export function LanguageCard(): JSX.Element {
  const { settings } = useServices();
  const stored = useStore(settings).language;
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const latest = useRef('');

  async function choose(choice: string): Promise<void> {
    latest.current = choice;
    setAttempt({ choice, failed: false });
    const failed = await loadLanguage(codeOf(choice), PARTS).then(
      () => false,
      () => true,
    );
    if (latest.current !== choice) return;
    setAttempt(failed ? { choice, failed } : null);
    if (!failed) patch(settings, { language: choice });
  }

  const named = Object.entries(LANGUAGE_NAMES).map(([value, name]) => ({
    value,
    label: <bdi lang={value}>{name}</bdi>,
  }));
  const settled = stored in LANGUAGE_NAMES ? stored : AUTOMATIC;
  const name = attempt && LANGUAGE_NAMES[codeOf(attempt.choice)];
  return (
    <section class="card form">
      <h2>{t('language.title')}</h2>
      <div>
        <Choice
          legend={t('language.title')}
          kind="unlabelled"
          options={[{ value: AUTOMATIC, label: t('language.automatic') }, ...named]}
          value={attempt && !attempt.failed ? attempt.choice : settled}
          onChange={(choice) => void choose(choice)}
        />
        <p class="note" role="status">
          {name && (
            <span class={attempt.failed ? 'fault' : undefined}>
              {t(attempt.failed ? 'language.absent' : 'language.fetching', { name })}
            </span>
          )}
        </p>
        <p class="note">{t('language.translated')}</p>
      </div>
    </section>
  );
}
