import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { patch } from '../../core/store';
import { yourPlayer } from '../../profile/settings';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { CatPicker } from '../parts/cat-picker';
import { NameField } from '../parts/name-field';
import { CatPicture, tintOf } from '../parts/picture';
import { Sheet } from '../parts/sheet';
import { useServices } from '../services';
import { CAT_NAMES, shortNameOf } from '../words/common';
import { MODES } from '../words/menus';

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
        <span>{MODES.you(shortNameOf(yourPlayer(values)))}</span>
      </Button>
      {editing && (
        <Sheet title={MODES.yourself} onClose={close}>
          <NameField
            label={MODES.yourName}
            placeholder={CAT_NAMES[values.cat]}
            value={values.name}
            onChange={(name) => patch(settings, { name })}
          />
          <CatPicker cat={values.cat} onPick={(cat) => patch(settings, { cat })} />
          <Button kind="tinted" onClick={close}>
            {MODES.done}
          </Button>
        </Sheet>
      )}
    </>
  );
}
