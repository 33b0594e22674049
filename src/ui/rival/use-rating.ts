import { useMemo } from 'preact/hooks';
import { nextPairing, type Pairing, ratedGame } from '../../learn/rival/rated-game';
import { PLACEMENT_GAMES, strengthsAfter } from '../../learn/rival/rating';
import { t } from '../../locales/words';
import { BADGES } from '../../profile/badges';
import {
  openGamesIn,
  RATED_GAMES,
  resultsIn,
  type ScoredGame,
  withForfeit,
  withMatch,
} from '../../profile/rated-games';
import { yourPlayer } from '../../profile/settings';
import { isOver } from '../../rules/position';
import { useStore } from '../hooks';
import { gameRoute, ROUTES } from '../routes';
import { type Services, useServices } from '../services';
import { routeToRecord } from '../start-game';
import { type Reading, useLibrary } from '../use-library';

export interface RatingHistory {
  readonly results: readonly ScoredGame[];
  /** After each of them. */
  readonly ratings: readonly number[];
}

export function useRatingHistory(): RatingHistory {
  const games = useStore(useServices().storeOf(RATED_GAMES));
  return useMemo(() => {
    const results = resultsIn(games);
    return { results, ratings: strengthsAfter(results).map(({ rating }) => Math.round(rating)) };
  }, [games]);
}

/** The last of these ratings, with a word on how far it can be trusted. */
export function ratingText(ratings: readonly number[]): string {
  const [rating, games] = [ratings.at(-1), ratings.length];
  if (rating === undefined) return t('rating.none');
  if (games >= PLACEMENT_GAMES) return t('rating.placed', { rating });
  return t('rating.provisional', { rating, games, needed: PLACEMENT_GAMES });
}

/** The id of the rated game that must be finished first. Those that cannot be are scored on the way. */
async function openGameOf({ library, storeOf }: Services): Promise<string | null> {
  const store = storeOf(RATED_GAMES);
  for (const { id } of openGamesIn(store.get())) {
    const match = await library.load(id);
    if (match && !isOver(match.position)) return id;
    const now = Date.now();
    store.set(match ? withMatch(store.get(), match, now) : withForfeit(store.get(), id, now));
  }
  return null;
}

export interface NextRatedGame {
  readonly pairing: Pairing;
  readonly open: Reading<string | null>;
  /** Stores a new game if none is open, and gives the route. Null until that is known. */
  readonly routeTo: (() => string) | null;
}

export function useNextRatedGame(): NextRatedGame {
  const services = useServices();
  const { settings, storeOf, newStamp } = services;
  const games = useStore(storeOf(RATED_GAMES));
  const you = yourPlayer(useStore(settings));
  const pairing = nextPairing(resultsIn(games), storeOf(BADGES).get().beaten, you);
  const found = useLibrary(() => openGameOf(services), games);
  const open = openGamesIn(games).length > 0 ? found : { value: null };
  const { value: id } = open;
  const routeTo = (): string =>
    id ? gameRoute(ROUTES.play, id) : routeToRecord(services, ratedGame(pairing, you, newStamp()));
  return { pairing, open, routeTo: id === undefined ? null : routeTo };
}
