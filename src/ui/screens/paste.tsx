import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../locales/words';
import { percentDecode } from '../../rules/pasted-text';
import { faultOf, importText } from '../import-game';
import { Button } from '../parts/button';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import '../parts/choice.css';
import '../parts/form.css';

/**
 * An iPhone opens links in Safari, apart from the installed app, so they can be pasted here.
 * What another app shares arrives here too, and stays only if it holds no game or board.
 */
export function Paste({ route }: ScreenProps): JSX.Element {
  return <PasteBox key={route} route={route} />;
}

function sharedIn(route: string): string | null {
  return route.startsWith(ROUTES.shared) ? percentDecode(route.slice(ROUTES.shared.length)) : null;
}

function PasteBox({ route }: ScreenProps): JSX.Element | null {
  const services = useServices();
  const { router } = services;
  const shared = sharedIn(route);
  const [text, setText] = useState(shared ?? '');
  const [fault, setFault] = useState('');
  const [edited, setEdited] = useState(false);
  const showsShared = shared !== null && !edited;

  function open(): void {
    importText(services, text).then(
      (stored) => router.route.get() === route && router.replace(stored),
      (error: unknown) => setFault(faultOf(error) ?? t('paste.trouble')),
    );
  }

  function edit(next: string): void {
    setText(next);
    setEdited(true);
    setFault('');
  }

  useLayoutEffect(() => {
    if (shared !== null) open();
  }, []);

  if (showsShared && !fault) return null;
  return (
    <div class="page">
      <h1>{t('paste.title')}</h1>
      <div class="card form">
        <p>{showsShared ? t('paste.shared') : t('paste.help')}</p>
        <label>
          <span class="label">{t('paste.label')}</span>
          <textarea
            class="field"
            rows={4}
            autocapitalize="off"
            spellcheck={false}
            value={text}
            onInput={(event) => edit(event.currentTarget.value)}
          />
        </label>
        {fault && (
          <p class="fault" role="alert">
            {fault}
          </p>
        )}
      </div>
      <Button kind="primary" onClick={open}>
        {t('paste.open')}
      </Button>
    </div>
  );
}
