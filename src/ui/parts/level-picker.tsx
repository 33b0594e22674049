import type { JSX } from 'preact';
import type { CatId } from '../../core/cats';
import { type Level, LEVEL_CATS, LEVELS } from '../../core/levels';
import { t } from '../../locales/words';
import { BADGES } from '../../profile/badges';
import { useStore } from '../hooks';
import { useServices } from '../services';
import { Badge } from './badge';
import { Choice, type Option } from './choice';
import { CatPicture, tintOf } from './picture';

interface LevelPickerProps {
  readonly level: Level;
  readonly onChange: (level: Level) => void;
  /** A seventh choice, for the rated rival. */
  readonly rival?: { readonly cat: CatId; readonly isPicked: boolean; readonly onPick: () => void };
}

/** The six cats of the computer, with a crown on each that has been beaten. */
export function LevelPicker({ level, onChange, rival }: LevelPickerProps): JSX.Element {
  const { beaten } = useStore(useServices().storeOf(BADGES));
  const options: Option<Level | null>[] = LEVELS.map((value) => ({
    value,
    style: tintOf(LEVEL_CATS[value]),
    label: (
      <>
        <CatPicture cat={LEVEL_CATS[value]} mood={beaten.includes(value) ? 'grumpy' : 'calm'} />
        {t(`level.${value}`)}
        <span class="unseen">
          {t(beaten.includes(value) ? 'levelPicker.beatenCat' : 'levelPicker.cat', {
            cat: t(`cat.${LEVEL_CATS[value]}`),
          })}
        </span>
        {beaten.includes(value) && <Badge />}
      </>
    ),
  }));
  if (rival) {
    const label = (
      <>
        <CatPicture cat={rival.cat} mood="thinking" />
        {t('rating.rival')}
      </>
    );
    options.push({ value: null, style: tintOf(rival.cat), label });
  }
  return (
    <Choice
      legend={t('rivals.opponent')}
      kind="faces levels unlabelled"
      options={options}
      value={rival?.isPicked ? null : level}
      onChange={(picked) => (picked ? onChange(picked) : rival?.onPick())}
    />
  );
}
