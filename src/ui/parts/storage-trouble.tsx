import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { FaultKind } from '../../profile/storage-fault';
import { useServices } from '../services';
import { Button } from './button';

/** Stands where stored games would be, when they could not be read. */
export function StorageTrouble({ fault }: { readonly fault: FaultKind }): JSX.Element {
  const { library } = useServices();
  return (
    <p class="offer card" role="alert">
      <span>{t(`storage.${fault}`)}</span>
      <Button kind="small" onClick={() => library.tryAgain()}>
        {t('storage.tryAgain')}
      </Button>
    </p>
  );
}
