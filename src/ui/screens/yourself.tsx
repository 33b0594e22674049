import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { patch } from '../../core/store';
import { t } from '../../locales/words';
import { yourPlayer } from '../../profile/settings';
import { useStore } from '../hooks';
import { shortNameOf } from '../names';
import { Button } from '../parts/button';
import { CatPicker } from '../parts/cat-picker';
import { NameField } from '../parts/name-field';
import { CatPicture, tintOf } from '../parts/picture';
import { Sheet } from '../parts/sheet';
import { useServices } from '../services';

/** The player's own name and cat, and the sheet that changes them. */
export function Yourself(): JSX.Element {
  const { settings } = useServices();
  const values = useStore(settings);
  const [editing, setEditing] = useState(false);
  const close = (): void => setEditing(false);
  return (
    <>
      <Button kind="yourself" style={tintOf(values.cat)} onClick={() => setEditing(true)}>
        <CatPicture cat={values.cat} mood="calm" />
        <span>{t('modes.you', { name: shortNameOf(yourPlayer(values)) })}</span>
      </Button>
      {editing && (
        <Sheet title={t('modes.yourself')} onClose={close}>
          <NameField
            label={t('modes.yourName')}
            placeholder={t(`cat.${values.cat}`)}
            value={values.name}
            onChange={(name) => patch(settings, { name })}
          />
          <CatPicker cat={values.cat} onPick={(cat) => patch(settings, { cat })} />
          <Button kind="tinted" onClick={close}>
            {t('modes.done')}
          </Button>
        </Sheet>
      )}
    </>
  );
}
