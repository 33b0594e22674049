import type { JSX } from 'preact';
import { TREAT_IDS, type TreatId, TREATS } from '../../../cafe/place/treats';
import { RECORD_IDS, type RecordId } from '../../../cafe/place/tunes';
import { t } from '../../../locales/words';
import { Button } from '../../parts/button';
import { Picture } from '../../parts/picture';
import { Sheet } from '../../parts/sheet';

interface MenuSheetProps {
  readonly onOrder: (treat: TreatId) => void;
  readonly onClose: () => void;
}

export function MenuSheet({ onOrder, onClose }: MenuSheetProps): JSX.Element {
  return (
    <Sheet title={t('cafe.menu')} onClose={onClose}>
      {TREAT_IDS.map((id) => (
        <Button key={id} kind="cafe-row" onClick={() => onOrder(id)}>
          <Picture layers={[TREATS[id].drawing]} />
          <span>
            {t(`cafe.treat.${id}.name`)} <small>{t(`cafe.treat.${id}.note`)}</small>
          </span>
        </Button>
      ))}
      <p class="aside">{t('cafe.menuNote')}</p>
    </Sheet>
  );
}

interface JukeboxSheetProps {
  readonly playing: RecordId;
  readonly onPick: (record: RecordId) => void;
  readonly onClose: () => void;
}

export function JukeboxSheet({ playing, onPick, onClose }: JukeboxSheetProps): JSX.Element {
  return (
    <Sheet title={t('cafe.jukebox')} onClose={onClose}>
      {RECORD_IDS.map((id) => (
        <Button
          key={id}
          detail={t(`cafe.record.${id}.note`)}
          aria-pressed={id === playing}
          onClick={() => onPick(id)}
        >
          {t(`cafe.record.${id}.name`)}
        </Button>
      ))}
    </Sheet>
  );
}
