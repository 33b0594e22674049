import {
  type CafeScores,
  type ScoreEntry,
  streakOf,
  tableOf,
  withEntries,
  withLoss,
  withWin,
} from './cafe-scores';

// Of the streaks in one table, the present player's lies under its key, and the others' wait beside it.

const waitingKey = (key: string, { id }: ScoreEntry): string => `${key}@${id}`;

/** Everyone's that is still going, under the names that the table has for them. Oldest first. */
export function streaksIn(scores: CafeScores, key: string): ScoreEntry[] {
  return Object.entries(scores.streaks)
    .filter(([at]) => at.split('@')[0] === key)
    .map(([, streak]) => tableOf(scores, key).find(({ id }) => id === streak.id) ?? streak)
    .sort((a, b) => a.time - b.time);
}

/** Gives the next match to the streak of this id, or with null to somebody who has none. */
export function withPlayerOf(scores: CafeScores, key: string, id: string | null): CafeScores {
  const others = Object.entries(scores.streaks).filter(([at]) => at.split('@')[0] !== key);
  const all = streaksIn(scores, key);
  const placed = all.map(
    (streak) => [streak.id === id ? key : waitingKey(key, streak), streak] as const,
  );
  const name = all.find((streak) => streak.id === id)?.name ?? '';
  return { ...scores, name, streaks: Object.fromEntries([...others, ...placed]) };
}

/** Takes the last win from the streak that it lengthened, and begins another with it. */
export function withWinHandedOver(
  scores: CafeScores,
  key: string,
  fresh: Pick<ScoreEntry, 'id' | 'time'>,
): CafeScores {
  const going = streaksIn(scores, key).find(({ id }) => id === streakOf(scores, key)?.id);
  if (!going || going.points < 2) return scores;
  const before = { ...going, points: going.points - 1 };
  const shortened = {
    ...withEntries(scores, key, [before]),
    streaks: { ...scores.streaks, [key]: before },
  };
  return withWin(withLoss(withPlayerOf(shortened, key, null), key), key, {
    ...fresh,
    name: '',
    points: 0,
  });
}
