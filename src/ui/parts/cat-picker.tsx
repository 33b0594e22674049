import type { JSX } from 'preact';
import { CAT_IDS, type CatId } from '../../core/cats';
import './cat-picker.css';
import { t } from '../../locales/words';
import { Button } from './button';
import { CatPicture, tintOf } from './picture';

interface CatPickerProps {
  readonly cat: CatId;
  /** Those that cannot be had. */
  readonly taken?: readonly CatId[];
  readonly onPick: (cat: CatId) => void;
}

export function CatPicker({ cat, taken = [], onPick }: CatPickerProps): JSX.Element {
  return (
    <div class="cat-picker">
      {CAT_IDS.map((other) => (
        <Button
          kind={other === cat ? 'tinted' : ''}
          style={tintOf(other)}
          disabled={taken.includes(other)}
          aria-pressed={other === cat}
          onClick={() => onPick(other)}
        >
          <CatPicture cat={other} mood={other === cat ? 'joy' : 'calm'} />
          <small>{t(`cat.${other}`)}</small>
        </Button>
      ))}
    </div>
  );
}
