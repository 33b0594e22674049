import type { JSX } from 'preact';
import { findIdea } from '../../learn/review/ideas';
import { t } from '../../locales/words';
import { openGamesIn, RATED_GAMES } from '../../profile/rated-games';
import { accuraciesIn, missedIdeasIn } from '../../profile/review-figures';
import { REVIEWS } from '../../profile/reviews';
import { useStore } from '../hooks';
import { tintOf } from '../parts/picture';
import { UnreadValue } from '../parts/unread-value';
import { ratingText, useRatingHistory } from '../rival/use-rating';
import { useServices } from '../services';
import { LineGraph } from './line-graph';

const MOST_RATINGS = 60;
const MOST_IDEAS = 3;

export function RatingCard(): JSX.Element {
  const { ratings } = useRatingHistory();
  const isOneOpen = openGamesIn(useStore(useServices().storeOf(RATED_GAMES))).length > 0;
  const shown = ratings.slice(-MOST_RATINGS);
  return (
    <section class="card" style={tintOf('comet')}>
      <h2 class="label">{t('rating.title')}</h2>
      <UnreadValue value={RATED_GAMES} />
      <p>{shown.length > 0 ? ratingText(ratings) : t('rating.howTo')}</p>
      {shown.length > 0 && (
        <LineGraph
          values={shown}
          step={100}
          textOf={String}
          label={t('rating.graph', {
            games: shown.length,
            first: shown[0],
            last: shown[shown.length - 1],
          })}
        />
      )}
      {isOneOpen && <p class="note">{t('rating.finishFirst')}</p>}
    </section>
  );
}

export function AccuracyCard(): JSX.Element {
  const values = accuraciesIn(useStore(useServices().storeOf(REVIEWS)));
  const games = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / games / 100;
  const percent = (value: number): string => t('review.percent', { share: value / 100 });
  return (
    <section class="card" style={tintOf('pickle')}>
      <h2 class="label">{t('statistics.accuracy')}</h2>
      <UnreadValue value={REVIEWS} />
      <p>{games > 0 ? t('statistics.meanAccuracy', { mean, games }) : t('statistics.noReviews')}</p>
      {games > 0 && (
        <LineGraph
          values={values}
          step={10}
          textOf={percent}
          label={t('statistics.accuracyGraph', {
            first: percent(values[0]),
            last: percent(values[games - 1]),
          })}
        />
      )}
    </section>
  );
}

export function MissedIdeasCard(): JSX.Element | null {
  const missed = missedIdeasIn(useStore(useServices().storeOf(REVIEWS))).flatMap(
    ([name, times]) => {
      const idea = findIdea(name);
      return idea ? [{ idea, times }] : [];
    },
  );
  if (missed.length === 0) return null;
  return (
    <section class="card">
      <h2 class="label">{t('statistics.missed')}</h2>
      <ol class="missed-ideas">
        {missed.slice(0, MOST_IDEAS).map(({ idea, times }) => (
          <li>
            <b>{t('statistics.missedTimes', { idea: t(`missed.${idea}`), times })}</b>{' '}
            {t(`lesson.${idea}`)}
          </li>
        ))}
      </ol>
    </section>
  );
}
