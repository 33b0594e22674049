import { isTwoPeople } from '../../cafe/duel';
import type { CafeGame, Card, Dial, Options, Status } from '../../cafe/game';
import { loadCard, loadGame } from '../../cafe/list';
import type { Stamp } from '../../match/game-record';
import {
  type CafeScores,
  type ScoreEntry,
  streakOf,
  tableKey,
  withEndings,
  withEntries,
  withLoss,
  withWin,
} from '../../profile/cafe-scores';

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

export function turnedDials({ game }: Cabinet, { dials }: Options): readonly Dial[] {
  return (game.dials ?? []).filter((dial) => dials[dial.id] !== dial.usual);
}

/** Each setting of the dials has top tens of its own, since its scores compare with no other's. */
export function keyOf(cabinet: Cabinet, options: Options): string {
  const settings = turnedDials(cabinet, options).map(({ id }) => `${id}=${options.dials[id]}`);
  return tableKey(cabinet.id, options.difficulty, ...settings);
}

/** The wins in a row that this run would add to, or end. */
export function streakAtStake(
  scores: CafeScores,
  cabinet: Cabinet,
  options: Options,
): ScoreEntry | null {
  return isBetweenPeople(cabinet, options) ? null : streakOf(scores, keyOf(cabinet, options));
}

export interface FinishedRun {
  readonly options: Options;
  readonly status: Status;
  readonly stamp: Stamp;
}

/** The scores with a run added, under the last name used. */
export function withRun(scores: CafeScores, cabinet: Cabinet, run: FinishedRun): CafeScores {
  const { outcome, score, endingId } = run.status;
  const key = keyOf(cabinet, run.options);
  const entry = { ...run.stamp, name: scores.name, points: score };
  switch (cabinet.card.scoring) {
    case 'points':
      return score > 0 ? withEntries(scores, key, [entry]) : scores;
    case 'fastest':
      return outcome === 'won' ? withEntries(scores, key, [{ ...entry, points: -score }]) : scores;
    case 'streak':
      if (isBetweenPeople(cabinet, run.options)) return scores;
      return outcome === 'won' ? withWin(scores, key, entry) : withLoss(scores, key);
    case 'story':
      return endingId ? withEndings(scores, cabinet.id, [endingId]) : scores;
  }
}
