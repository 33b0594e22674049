import type { JSX } from 'preact';
import type { Mood } from '../../art/cat';
import type { CatId } from '../../core/cats';
import { type Level, LEVEL_CATS, LEVELS } from '../../core/levels';
import { t } from '../../locales/words';
import { BADGES } from '../../profile/badges';
import { useDelayed, useStore } from '../hooks';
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
  // Seven faces are much of a screen's work, so they come a frame after the rest.
  const hasFaces = useDelayed(true, 0);
  const face = (cat: CatId, mood: Mood): JSX.Element =>
    hasFaces ? (
      <CatPicture cat={cat} mood={mood} />
    ) : (
      <svg class="picture" viewBox="0 0 1 1" aria-hidden="true" />
    );
  const options: Option<Level | null>[] = LEVELS.map((value) => ({
    value,
    style: tintOf(LEVEL_CATS[value]),
    label: (
      <>
        {face(LEVEL_CATS[value], beaten.includes(value) ? 'grumpy' : 'calm')}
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
        {face(rival.cat, 'thinking')}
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
