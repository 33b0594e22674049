import type { JSX } from 'preact';
import { DUELISTS } from '../../cafe/duel';
import { NEAR } from '../../cafe/game';
import { say, t } from '../../locales/words';
import { keyOf, streakAtStake } from '../../profile/cafe-runs';
import { CAFE_SCORES, tableOf, withEntries } from '../../profile/cafe-scores';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { NameField } from '../parts/name-field';
import { CatPicture, Picture } from '../parts/picture';
import { useInterruption } from '../parts/use-interruption';
import { useServices } from '../services';
import { type Cabinet, contestOf, type FinishedRun } from './cabinet';
import { type LeavingProps, Panel, ToCafe } from './panel';
import { Records } from './records';
import { scoreText } from './score-text';

interface ScorePanelProps extends LeavingProps {
  readonly cabinet: Cabinet;
  readonly run: FinishedRun;
}

export function ScorePanel({ cabinet, run, onRestart, onCard }: ScorePanelProps): JSX.Element {
  useInterruption();
  const { card } = cabinet;
  const { status, options } = run;
  const store = useServices().storeOf(CAFE_SCORES);
  const scores = useStore(store);
  const contest = contestOf(cabinet, options);
  const key = keyOf(contest);
  const table = tableOf(scores, key);
  const streak = streakAtStake(scores, contest);
  const fresh = streak?.id ?? run.stamp.id;
  const place = table.findIndex((entry) => entry.id === fresh);
  const ranksRuns = card.scoring === 'points' || card.scoring === 'fastest';
  const figure = ranksRuns ? status.score : streak?.points;
  const usualTitle = t(status.outcome === 'won' ? 'arcade.won' : 'arcade.lost');
  const title = status.headline ? say(status.headline) : usualTitle;
  const happy = status.outcome === 'won' || status.winner !== undefined || place === 0;
  const rename = (name: string): void =>
    store.set({ ...withEntries(scores, key, [{ ...table[place], name }]), name });
  return (
    <Panel label={title}>
      <div class="result-story">
        <div class="card-title">
          {card.scoring === 'story' ? (
            <Picture layers={[card.emblem]} />
          ) : (
            <CatPicture
              cat={card.star ?? DUELISTS[status.winner ?? NEAR]}
              mood={happy ? 'joy' : 'crying'}
            />
          )}
          <h2>{title}</h2>
        </div>
        {status.ending && <p>{say(status.ending)}</p>}
        {figure !== undefined && <p class="final-score">{scoreText(card, figure)}</p>}
        {place >= 0 && (
          <>
            <p class="earned">
              {place === 0 ? t('arcade.newBest') : t('arcade.ranked', { place: place + 1 })}
            </p>
            <NameField
              label={t('arcade.yourName')}
              placeholder={t('arcade.yourName')}
              value={table[place].name}
              onChange={rename}
            />
          </>
        )}
      </div>
      <div class="result-actions">
        <Button kind="primary" onClick={onRestart}>
          {t('arcade.playAgain')}
        </Button>
        <div class="button-grid">
          <Button onClick={onCard}>{t('arcade.instructions')}</Button>
          <ToCafe />
        </div>
        <Records cabinet={cabinet} options={options} fresh={fresh} />
      </div>
    </Panel>
  );
}
