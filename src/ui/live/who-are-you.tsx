import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CatId } from '../../core/cats';
import { patch } from '../../core/store';
import { t } from '../../locales/words';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { CatPicker } from '../parts/cat-picker';
import { NameField } from '../parts/name-field';
import { CatPicture, tintOf } from '../parts/picture';
import { Sheet } from '../parts/sheet';
import { useServices } from '../services';

interface WhoAreYouProps {
  readonly cat: CatId;
  readonly taken?: readonly CatId[];
}

/** The name and cat that a player brings to a room, which are remembered as their own. */
export function WhoAreYou({ cat, taken }: WhoAreYouProps): JSX.Element {
  const { settings } = useServices();
  const { name } = useStore(settings);
  const [isChoosing, setChoosing] = useState(false);
  function pick(picked: CatId): void {
    patch(settings, { cat: picked });
    setChoosing(false);
  }
  return (
    <div class="who-are-you" style={tintOf(cat)}>
      <Button
        kind="tinted"
        aria-label={t('live.yourCat', { cat: t(`cat.${cat}`) })}
        onClick={() => setChoosing(true)}
      >
        <CatPicture cat={cat} mood="calm" />
      </Button>
      <NameField
        label={t('modes.yourName')}
        placeholder={t('modes.yourName')}
        value={name}
        onChange={(typed) => patch(settings, { name: typed })}
      />
      {isChoosing && (
        <Sheet title={t('modes.yourself')} onClose={() => setChoosing(false)}>
          <CatPicker cat={cat} taken={taken} onPick={pick} />
        </Sheet>
      )}
    </div>
  );
}
