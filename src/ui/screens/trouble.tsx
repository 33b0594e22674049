import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { Button } from '../parts/button';
import { Message } from '../parts/message';
import { useShell } from '../services';

export function Trouble(): JSX.Element {
  const { offline } = useShell();
  return (
    <Message title={t('common.troubleTitle')}>
      <p>{t('common.trouble')}</p>
      <Button kind="primary" onClick={offline.applyUpdate}>
        {t('common.reload')}
      </Button>
    </Message>
  );
}
