import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../locales/words';
import type { StoredValue } from '../../profile/stored-value';
import { useServices } from '../services';

/** Says so if a stored value could not be read, lest what is shown pass for all there is. */
export function UnreadValue({
  value,
}: {
  readonly value: StoredValue<unknown>;
}): JSX.Element | null {
  const [fault] = useState(useServices().storeOf(value).readFault);
  return (
    fault && (
      <p class="fault aside" role="alert">
        {t('common.unread', { fault })}
      </p>
    )
  );
}
