import type { JSX } from 'preact';
import type { Options } from '../../cafe/game';
import { t } from '../../locales/words';
import { streakAtStake } from '../../profile/cafe-runs';
import { CAFE_SCORES } from '../../profile/cafe-scores';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { CatPicture } from '../parts/picture';
import { useServices } from '../services';
import { type Cabinet, contestOf } from './cabinet';
import { Instructions } from './instructions';
import { type LeavingProps, Panel, ToCafe } from './panel';

interface PausePanelProps extends LeavingProps {
  readonly cabinet: Cabinet;
  readonly options: Options;
  readonly onResume: () => void;
}

export function PausePanel(props: PausePanelProps): JSX.Element {
  const { cabinet, options, onResume, onRestart, onCard } = props;
  const scores = useStore(useServices().storeOf(CAFE_SCORES));
  const streak = streakAtStake(scores, contestOf(cabinet, options));
  return (
    <Panel label={t('arcade.paused')}>
      <div class="result-story">
        <div class="card-title">
          <CatPicture cat={cabinet.card.star ?? 'mochi'} mood="asleep" />
          <h2>{t('arcade.paused')}</h2>
        </div>
        <Instructions cabinet={cabinet} options={options} />
      </div>
      <div class="result-actions">
        <Button kind="primary" onClick={onResume}>
          {t('arcade.resume')}
        </Button>
        {streak && <p class="note">{t('arcade.streakAtStake', { wins: streak.points })}</p>}
        <div class="button-grid">
          <Button onClick={onRestart}>{t('arcade.restart')}</Button>
          <Button onClick={onCard}>{t('arcade.giveUp')}</Button>
          <ToCafe />
        </div>
      </div>
    </Panel>
  );
}
