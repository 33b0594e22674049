import type { Card } from '../../../cafe/game';
import { GAME_IDS, loadCard } from '../../../cafe/list';
import { t } from '../../../locales/words';
import { bestPoints, CAFE_SCORES, type CafeScores, endingsOf } from '../../../profile/cafe-scores';
import { useLoaded, useStore } from '../../hooks';
import { useServices } from '../../services';
import { scoreText } from '../score-text';

export interface ListedGame {
  readonly id: string;
  readonly card: Card;
  /** Its best score, in words. */
  readonly best: string;
}

async function loadCards(): Promise<Omit<ListedGame, 'best'>[]> {
  const results = await Promise.allSettled(
    GAME_IDS.map(async (id) => ({ id, card: await loadCard(id) })),
  );
  return results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
}

/** A game whose card does not load is left out. */
export function useGames(): readonly ListedGame[] {
  const scores = useStore(useServices().storeOf(CAFE_SCORES));
  const games = useLoaded(loadCards, null) ?? [];
  return games.map(({ id, card }) => ({ id, card, best: bestText(scores, id, card) }));
}

function bestText(scores: CafeScores, id: string, card: Card): string {
  if (card.endings) {
    const all = Object.keys(card.endings);
    const seen = all.filter((ending) => endingsOf(scores, id).includes(ending));
    return t('arcade.endingsSeen', { seen: seen.length, all: all.length });
  }
  const [usual, turned] = [bestPoints(scores, id), bestPoints(scores, id, true)];
  if (usual !== null) return t('arcade.best', { score: scoreText(card, usual) });
  return turned === null
    ? t('cafe.noScore')
    : t('arcade.bestTurned', { score: scoreText(card, turned) });
}
