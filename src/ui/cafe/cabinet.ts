import { isTwoPeople } from '../../cafe/duel';
import type { CafeGame, Card, Options, Status } from '../../cafe/game';
import { loadCard, loadGame } from '../../cafe/list';
import type { Contest } from '../../profile/cafe-runs';
import type { ScoreEntry } from '../../profile/cafe-scores';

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

export interface FinishedRun {
  readonly options: Options;
  readonly status: Status;
  readonly stamp: Pick<ScoreEntry, 'id' | 'time'>;
}
