import { isTwoPeople } from '../../cafe/duel';
import type { CafeGame, Card, Options } from '../../cafe/game';
import { loadCard, loadGame } from '../../cafe/list';
import type { Contest } from '../../profile/cafe-runs';

export interface Cabinet {
  readonly id: string;
  readonly card: Card;
  readonly game: CafeGame;
}

export async function loadCabinet(id: string): Promise<Cabinet> {
  const [card, game] = await Promise.all([loadCard(id), loadGame(id)]);
  return { id, card, game };
}

export function isBetweenPeople({ card }: Cabinet, { seating }: Options): boolean {
  return card.scoring === 'streak' && isTwoPeople(seating);
}

export function contestOf(cabinet: Cabinet, options: Options): Contest {
  return {
    game: cabinet.id,
    scoring: cabinet.card.scoring,
    difficulty: options.difficulty,
    dials: cabinet.game.dials ?? [],
    values: options.dials,
    betweenPeople: isBetweenPeople(cabinet, options),
  };
}

/** Whether each run has a score of its own, as in every solo game but a story. */
export function ranksRuns({ scoring }: Card): boolean {
  return scoring === 'points' || scoring === 'fastest';
}
