import type { JSX } from 'preact';
import { DUELISTS } from '../../cafe/duel';
import { NEAR } from '../../cafe/game';
import { makeChallenge } from '../../cafe/host/challenge';
import { say, t } from '../../locales/words';
import { cleanName } from '../../match/player';
import { keyOf, streakAtStake } from '../../profile/cafe-runs';
import { CAFE_SCORES, tableOf, withName } from '../../profile/cafe-scores';
import { withWinHandedOver } from '../../profile/cafe-streaks';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { NameField } from '../parts/name-field';
import { CatPicture, Picture } from '../parts/picture';
import { useInterruption } from '../parts/use-interruption';
import { useShare } from '../parts/use-share';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { contestOf, ranksRuns } from './cabinet';
import { Panel, type PanelProps, ToCafe } from './panel';
import { Records } from './records';
import { scoreText } from './score-text';

export function ScorePanel({ cabinet, runs }: PanelProps): JSX.Element {
  useInterruption();
  const { card } = cabinet;
  const { run, session } = runs;
  const [{ options, toBeat }, { status }] = [run, session.view.get()];
  const { storeOf, device } = useServices();
  const { shareText, byHand } = useShare();
  const store = storeOf(CAFE_SCORES);
  const scores = useStore(store);
  const contest = contestOf(cabinet, options);
  const key = keyOf(contest);
  const table = tableOf(scores, key);
  const streak = streakAtStake(scores, contest);
  const fresh = streak?.id ?? run.id;
  const place = table.findIndex((entry) => entry.id === fresh);
  // A time counts only if the game was won.
  const isTimed = card.scoring === 'fastest';
  const points = isTimed ? -status.score : status.score;
  const isRanked = ranksRuns(card) && (!isTimed || status.outcome === 'won');
  const figure = isRanked ? points : streak?.points;
  const owner = streak && streak.points > 1 && cleanName(streak.name);
  const usualTitle = t(status.outcome === 'won' ? 'arcade.won' : 'arcade.lost');
  const title = status.headline ? say(status.headline) : usualTitle;
  const happy = status.outcome === 'won' || status.winner !== undefined || place === 0;
  const rename = (name: string): void => store.set({ ...withName(scores, key, fresh, name), name });
  function challenge(): void {
    const address = device.addressOf(
      `${ROUTES.arcade}${cabinet.id}?${makeChallenge({ ...run, points })}`,
    );
    shareText(
      t('arcade.challengeText', { title: card.title, score: scoreText(card, points), address }),
    );
  }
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
        {toBeat !== undefined && (
          <p>
            {t(isRanked && points > toBeat ? 'arcade.beaten' : 'arcade.notBeaten', {
              score: scoreText(card, toBeat),
            })}
          </p>
        )}
        {place >= 0 && (
          <>
            <p class="earned">
              {place === 0 ? t('arcade.newBest') : t('arcade.ranked', { place: place + 1 })}
            </p>
            {!owner && (
              <NameField
                label={t('arcade.yourName')}
                placeholder={t('arcade.yourName')}
                value={table[place].name}
                onChange={rename}
              />
            )}
          </>
        )}
        {owner && (
          <Button
            kind="small"
            onClick={() =>
              store.set(withWinHandedOver(scores, key, { id: run.id, time: run.time }))
            }
          >
            {t('arcade.notMyStreak', { name: owner })}
          </Button>
        )}
      </div>
      <div class="result-actions">
        <Button kind="primary" onClick={runs.again}>
          {t('arcade.playAgain')}
        </Button>
        <div class="button-grid">
          <Button onClick={runs.toCard}>{t('arcade.instructions')}</Button>
          <ToCafe />
          {isRanked && points !== 0 && <Button onClick={challenge}>{t('arcade.challenge')}</Button>}
        </div>
        <Records cabinet={cabinet} options={options} fresh={fresh} />
      </div>
      {byHand}
    </Panel>
  );
}
