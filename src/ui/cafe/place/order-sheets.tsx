import type { JSX } from 'preact';
import { TREAT_IDS, type TreatId, TREATS } from '../../../cafe/place/treats';
import { RECORD_IDS, type RecordId } from '../../../cafe/place/tunes';
import { Button } from '../../parts/button';
import { Picture } from '../../parts/picture';
import { Sheet } from '../../parts/sheet';
import { CAFE, RECORD_WORDS, TREAT_WORDS } from '../../words/cafe';

interface MenuSheetProps {
  readonly onOrder: (treat: TreatId) => void;
  readonly onClose: () => void;
}

export function MenuSheet({ onOrder, onClose }: MenuSheetProps): JSX.Element {
  return (
    <Sheet title={CAFE.menu} onClose={onClose}>
      {TREAT_IDS.map((id) => (
        <Button key={id} kind="cafe-row" onClick={() => onOrder(id)}>
          <Picture layers={[TREATS[id].drawing]} />
          <span>
            {TREAT_WORDS[id].name} <small>{TREAT_WORDS[id].note}</small>
          </span>
        </Button>
      ))}
      <p class="aside">{CAFE.menuNote}</p>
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
    <Sheet title={CAFE.jukebox} onClose={onClose}>
      {RECORD_IDS.map((id) => (
        <Button
          key={id}
          detail={RECORD_WORDS[id].note}
          aria-pressed={id === playing}
          onClick={() => onPick(id)}
        >
          {RECORD_WORDS[id].name}
        </Button>
      ))}
    </Sheet>
  );
}
