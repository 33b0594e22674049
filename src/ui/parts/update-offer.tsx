import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { useStore } from '../hooks';
import { useShell } from '../services';
import { Button } from './button';

/** Shown on menus only, so that it never interrupts a game. */
export function UpdateOffer(): JSX.Element | null {
  const { offline } = useShell();
  if (!useStore(offline.updateWaiting)) return null;
  return (
    <p class="offer card" role="status">
      <span>{t('intro.updateWaiting')}</span>
      <Button kind="small" onClick={offline.applyUpdate}>
        {t('intro.update')}
      </Button>
    </p>
  );
}
