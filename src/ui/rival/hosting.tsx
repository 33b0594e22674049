import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { sharedId } from '../../match/game-record';
import { RATED_GAMES, withMatch } from '../../profile/rated-games';
import { type BannerProps, type Hosting, useKeeping } from '../game/hosting';
import type { ResultActionsProps } from '../game/result-actions';
import { Banner } from '../game/seat-banner';
import { nameOf } from '../names';
import { Button } from '../parts/button';
import { gameRoute, ROUTES } from '../routes';
import { useServices } from '../services';
import { ratingText, useNextRatedGame, useRatingHistory } from './use-rating';

export const RATED_HOSTING: Hosting = { Banner: RatedBanner, Result: RatedResult };

function RatedBanner({ table, onRules }: BannerProps): JSX.Element {
  const store = useServices().storeOf(RATED_GAMES);
  const { players } = table.controller.match.get().record;
  const [you, rival] = players[0].level ? players.toReversed() : players;
  useKeeping(table, (match) => {
    const games = withMatch(store.get(), match, Date.now());
    if (games !== store.get()) store.set(games);
  });
  return (
    <Banner cat={you.cat} onRules={onRules}>
      <b>{t('rating.game')}</b>{' '}
      <small>{t('rating.rivalAt', { cat: nameOf(rival), rating: rival.rating ?? 0 })}</small>
    </Banner>
  );
}

function RatedResult({ match: { record }, onPutAside }: ResultActionsProps): JSX.Element {
  const { router } = useServices();
  const { results, ratings } = useRatingHistory();
  const { pairing, open, routeTo } = useNextRatedGame();
  const upToThis = ratings.slice(0, results.findIndex(({ id }) => id === sharedId(record)) + 1);
  const [before, after] = [upToThis.at(-2), upToThis.at(-1)];
  const starter =
    pairing.seat === 0
      ? t('rivals.youStart')
      : t('rivals.catStarts', { cat: nameOf(pairing.rival) });
  return (
    <>
      <p class="earned">{ratingText(upToThis)}</p>
      {before !== undefined && after !== undefined && before !== after && (
        <p class="aside">{t(after > before ? 'rating.up' : 'rating.down', { before })}</p>
      )}
      <Button
        kind="primary"
        detail={open.value ? t('rating.finishFirst') : starter}
        disabled={!routeTo}
        onClick={() => routeTo && router.replace(routeTo())}
      >
        {t('result.playAgain')}
      </Button>
      <div class="button-grid">
        <Button onClick={() => router.go(gameRoute(ROUTES.review, record.id))}>
          {t('result.review')}
        </Button>
        <Button onClick={onPutAside}>{t('result.seeBoard')}</Button>
        <Button onClick={() => router.go(`${ROUTES.history}/statistics`)}>
          {t('history.lists.statistics')}
        </Button>
        <Button aria-keyshortcuts="M" onClick={() => router.go(ROUTES.modes)}>
          {t('result.modes')}
        </Button>
      </div>
    </>
  );
}
