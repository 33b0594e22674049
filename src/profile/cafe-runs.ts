import {
  type CafeScores,
  type ScoreEntry,
  streakOf,
  tableKey,
  withEndings,
  withEntries,
  withLoss,
  withWin,
} from './cafe-scores';

interface Dial {
  readonly id: string;
  readonly usual: number;
}

/** A café game with the choices made on its card: all that decides how a run of it is scored. */
export interface Contest {
  readonly game: string;
  readonly scoring: 'points' | 'fastest' | 'streak' | 'story';
  readonly difficulty: string;
  readonly dials: readonly Dial[];
  /** The value of each dial, by its id. */
  readonly values: Readonly<Record<string, number>>;
  readonly betweenPeople: boolean;
}

export interface RunResult {
  readonly outcome: 'playing' | 'won' | 'lost';
  /** Points; or seconds, where the fastest wins. */
  readonly score: number;
  readonly endingId?: string;
}

export function turnedDials<Kind extends Dial>(
  dials: readonly Kind[],
  values: Contest['values'],
): Kind[] {
  return dials.filter(({ id, usual }) => values[id] !== usual);
}

/** Each setting of the dials has top tens of its own, since its scores compare with no other's. */
export function keyOf({ game, difficulty, dials, values }: Contest): string {
  const settings = turnedDials(dials, values).map(({ id }) => `${id}=${values[id]}`);
  return tableKey(game, difficulty, ...settings);
}

/** The wins in a row that a run would add to, or end. */
export function streakAtStake(scores: CafeScores, contest: Contest): ScoreEntry | null {
  return contest.betweenPeople ? null : streakOf(scores, keyOf(contest));
}

/** The scores with a finished run added, under the last name used. */
export function withRun(
  scores: CafeScores,
  contest: Contest,
  { outcome, score, endingId }: RunResult,
  stamp: Pick<ScoreEntry, 'id' | 'time'>,
): CafeScores {
  const key = keyOf(contest);
  const entry = { ...stamp, name: scores.name, points: score };
  switch (contest.scoring) {
    case 'points':
      return score > 0 ? withEntries(scores, key, [entry]) : scores;
    case 'fastest':
      return outcome === 'won' ? withEntries(scores, key, [{ ...entry, points: -score }]) : scores;
    case 'streak':
      if (contest.betweenPeople) return scores;
      return outcome === 'won' ? withWin(scores, key, entry) : withLoss(scores, key);
    case 'story':
      return endingId ? withEndings(scores, contest.game, [endingId]) : scores;
  }
}

/** To walk out of a match that has begun is to lose it. */
export function withRunLeft(
  scores: CafeScores,
  contest: Contest,
  { outcome }: RunResult,
): CafeScores {
  const forfeits = outcome === 'playing' && streakAtStake(scores, contest);
  return forfeits ? withLoss(scores, keyOf(contest)) : scores;
}
