import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { streakAtStake } from '../../profile/cafe-runs';
import { CAFE_SCORES } from '../../profile/cafe-scores';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { CatPicture } from '../parts/picture';
import { useServices } from '../services';
import { contestOf } from './cabinet';
import { Instructions } from './instructions';
import { Panel, type PanelProps, ToCafe } from './panel';

export function PausePanel({ cabinet, runs }: PanelProps): JSX.Element {
  const { options } = runs.run;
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
        <Button kind="primary" onClick={() => runs.session.start()}>
          {t('arcade.resume')}
        </Button>
        {streak && <p class="note">{t('arcade.streakAtStake', { wins: streak.points })}</p>}
        <div class="button-grid">
          <Button onClick={runs.again}>{t('arcade.restart')}</Button>
          <Button onClick={runs.toCard}>{t('arcade.giveUp')}</Button>
          <ToCafe />
        </div>
      </div>
    </Panel>
  );
}
