import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { cleanName } from '../../match/player';
import { dailyBest, keyOf, streakAtStake } from '../../profile/cafe-runs';
import { CAFE_SCORES, type CafeScores, streakOf, tableOf } from '../../profile/cafe-scores';
import { streaksIn, withPlayerOf } from '../../profile/cafe-streaks';
import { KEPT_RUNS } from '../../profile/kept-runs';
import { today } from '../now';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { UnreadValue } from '../parts/unread-value';
import { useServices } from '../services';
import { type Cabinet, contestOf, isBetweenPeople, ranksRuns } from './cabinet';
import type { PanelProps } from './panel';
import { runFrom } from './run';
import { scoreText } from './score-text';
import type { Runs } from './use-runs';

function toBeatText(
  scores: CafeScores,
  cabinet: Cabinet,
  { options, challenge }: Runs,
): string | undefined {
  const { card } = cabinet;
  if (challenge) return t('arcade.toBeat', { score: scoreText(card, challenge.points) });
  if (isBetweenPeople(cabinet, options)) return undefined;
  const key = keyOf(contestOf(cabinet, options));
  const [best, streak] = [tableOf(scores, key).at(0), streakOf(scores, key)];
  if (streak) return t('arcade.streak', { wins: streak.points });
  return best && t('arcade.best', { score: scoreText(card, best.points) });
}

/** The card's ways into a game: the run that waits, a new one, and the day's. */
export function Starts({ cabinet, runs }: PanelProps): JSX.Element {
  const { card } = cabinet;
  const { kept, options, challenge, trouble } = runs;
  const scores = useStore(useServices().storeOf(CAFE_SCORES));
  const todays = dailyBest(scores, { ...contestOf(cabinet, options), day: today() });
  const atStake = kept && streakAtStake(scores, contestOf(cabinet, runFrom(cabinet, kept).options));
  return (
    <>
      <UnreadValue value={KEPT_RUNS} />
      {trouble && (
        <p class="fault" role="alert">
          {trouble === 'badChallenge'
            ? t('arcade.badChallenge')
            : t('arcade.notReplayed', { scoring: card.scoring })}
        </p>
      )}
      {kept && (
        <Button
          kind="primary"
          detail={
            card.scoring === 'points'
              ? t('arcade.soFar', { score: scoreText(card, kept.score) })
              : undefined
          }
          onClick={runs.resume}
        >
          {t('arcade.resume')}
        </Button>
      )}
      {!kept && card.scoring === 'streak' && !isBetweenPeople(cabinet, options) && (
        <WhoIsPlaying table={keyOf(contestOf(cabinet, options))} />
      )}
      <Button
        kind={kept ? '' : 'primary'}
        detail={toBeatText(scores, cabinet, runs)}
        onClick={runs.start}
      >
        {t(kept ? 'arcade.startAnew' : 'arcade.start')}
      </Button>
      {kept && (
        <p class="note">
          {atStake
            ? t('arcade.streakAtStake', { wins: atStake.points })
            : t('arcade.newRunNote', { scoring: card.scoring })}
        </p>
      )}
      {ranksRuns(card) && !challenge && (
        <Button
          detail={
            todays === null
              ? t('arcade.dailyNote')
              : t('arcade.dailyBest', { score: scoreText(card, todays) })
          }
          onClick={runs.startDaily}
        >
          {t('arcade.daily')}
        </Button>
      )}
    </>
  );
}

/** A streak is one person's, so a match must know whose it may lengthen or end. */
function WhoIsPlaying({ table }: { readonly table: string }): JSX.Element | null {
  const store = useServices().storeOf(CAFE_SCORES);
  const scores = useStore(store);
  const streaks = streaksIn(scores, table);
  if (streaks.length === 0) return null;
  const named = streaks.map(({ id, name, points }) => ({
    value: id,
    label: (
      <bdi>
        {t('arcade.namedStreak', { name: cleanName(name) || t('arcade.nameless'), wins: points })}
      </bdi>
    ),
  }));
  return (
    <Choice<string | null>
      legend={t('arcade.whoIsPlaying')}
      options={[...named, { value: null, label: t('arcade.someoneElse') }]}
      value={streakOf(scores, table)?.id ?? null}
      onChange={(id) => store.set(withPlayerOf(scores, table, id))}
    />
  );
}
