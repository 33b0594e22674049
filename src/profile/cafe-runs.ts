import {
  type CafeScores,
  type ScoreEntry,
  streakOf,
  tableKey,
  tableOf,
  withDaily,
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
  /** The date, if it is that day's run. */
  readonly day?: number;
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
  function ranked(points: number): CafeScores {
    const { day } = contest;
    // A backup can bring back a run that has since been played further.
    if (tableOf(scores, key).some((it) => it.id === entry.id && it.points >= points)) return scores;
    const entered = withEntries(scores, key, [{ ...entry, points }]);
    return day === undefined ? entered : withDaily(entered, key, { day, points });
  }
  switch (contest.scoring) {
    case 'points':
      return score > 0 ? ranked(score) : scores;
    case 'fastest':
      return outcome === 'won' ? ranked(-score) : scores;
    case 'streak':
      if (contest.betweenPeople) return scores;
      return outcome === 'won' ? withWin(scores, key, entry) : withLoss(scores, key);
    case 'story':
      return endingId ? withEndings(scores, contest.game, [endingId]) : scores;
  }
}

/** To give a run up is to lose it where it stands, so its points count and its streak ends. */
export function withRunLeft(
  scores: CafeScores,
  contest: Contest,
  { score }: RunResult,
  stamp: Pick<ScoreEntry, 'id' | 'time'>,
): CafeScores {
  return withRun(scores, contest, { outcome: 'lost', score }, stamp);
}

export function dailyBest({ dailies }: CafeScores, contest: Contest): number | null {
  const best = dailies[keyOf(contest)];
  return best && best.day === contest.day ? best.points : null;
}
