import type { JSX } from 'preact';
import { type Level, LEVEL_CATS, LEVELS } from '../../core/levels';
import { t } from '../../locales/words';
import { BADGES } from '../../profile/badges';
import { useStore } from '../hooks';
import { useServices } from '../services';
import { Badge } from './badge';
import { Choice } from './choice';
import { CatPicture, tintOf } from './picture';

interface LevelPickerProps {
  readonly level: Level;
  readonly onChange: (level: Level) => void;
}

/** The six cats of the computer, with a crown on each that has been beaten. */
export function LevelPicker({ level, onChange }: LevelPickerProps): JSX.Element {
  const { beaten } = useStore(useServices().storeOf(BADGES));
  const options = LEVELS.map((value) => ({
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
  return (
    <Choice
      legend={t('rivals.opponent')}
      kind="faces unlabelled"
      options={options}
      value={level}
      onChange={onChange}
    />
  );
}
