import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { FaultKind } from '../../profile/storage-fault';
import { useTryAgain } from '../use-library';
import { Button } from './button';

/** Stands where stored games would be, when they could not be read. */
export function StorageTrouble({ fault }: { readonly fault: FaultKind }): JSX.Element {
  const tryAgain = useTryAgain();
  return (
    <p class="offer card" role="alert">
      <span>{t(`storage.${fault}`)}</span>
      <Button kind="small" onClick={tryAgain}>
        {t('storage.tryAgain')}
      </Button>
    </p>
  );
}
