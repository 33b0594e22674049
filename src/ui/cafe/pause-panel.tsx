import type { JSX } from 'preact';
import type { Options } from '../../cafe/game';
import { CAFE_SCORES } from '../../profile/cafe-scores';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { CatPicture } from '../parts/picture';
import { useServices } from '../services';
import { ARCADE } from '../words/arcade';
import { type Cabinet, streakAtStake } from './cabinet';
import { Instructions } from './instructions';
import { type LeavingProps, Panel, ToCafe } from './panel';

interface PausePanelProps extends LeavingProps {
  readonly cabinet: Cabinet;
  readonly options: Options;
  readonly onResume: () => void;
}

export function PausePanel(props: PausePanelProps): JSX.Element {
  const { cabinet, options, onResume, onRestart, onCard } = props;
  const streak = streakAtStake(useStore(useServices().storeOf(CAFE_SCORES)), cabinet, options);
  return (
    <Panel label={ARCADE.paused}>
      <div class="result-story">
        <div class="card-title">
          <CatPicture cat={cabinet.card.star ?? 'mochi'} mood="asleep" />
          <h2>{ARCADE.paused}</h2>
        </div>
        <Instructions cabinet={cabinet} options={options} />
      </div>
      <div class="result-actions">
        <Button kind="primary" onClick={onResume}>
          {ARCADE.resume}
        </Button>
        {streak && <p class="note">{ARCADE.streakAtStake(streak.points)}</p>}
        <div class="button-grid">
          <Button onClick={onRestart}>{ARCADE.restart}</Button>
          <Button onClick={onCard}>{ARCADE.giveUp}</Button>
          <ToCafe />
        </div>
      </div>
    </Panel>
  );
}
