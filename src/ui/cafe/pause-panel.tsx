import type { JSX } from 'preact';
import { Button } from '../parts/button';
import { CatPicture } from '../parts/picture';
import { ARCADE } from '../words/arcade';
import { type LeavingProps, Panel, ToCafe } from './panel';

export function PausePanel({
  onResume,
  onRestart,
  onCard,
}: LeavingProps & { readonly onResume: () => void }): JSX.Element {
  return (
    <Panel label={ARCADE.paused}>
      <div class="card-title">
        <CatPicture cat="mochi" mood="asleep" />
        <h2>{ARCADE.paused}</h2>
      </div>
      <div class="result-actions">
        <Button kind="primary" onClick={onResume}>
          {ARCADE.resume}
        </Button>
        <div class="button-grid">
          <Button onClick={onRestart}>{ARCADE.restart}</Button>
          <Button onClick={onCard}>{ARCADE.instructions}</Button>
          <ToCafe />
        </div>
      </div>
    </Panel>
  );
}
