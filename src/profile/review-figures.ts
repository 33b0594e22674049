import type { KeptReview, Reviews } from './reviews';

/** Habits change, so only so many games tell of them. */
export const RECENT_REVIEWS = 30;

type OwnSeat = KeptReview['own'][number];

/** The player's seat in each recent finished game, oldest first. With two here, neither is known to be theirs. */
function recentSeats({ reviews }: Reviews): OwnSeat[] {
  return reviews
    .filter(({ finished, own }) => finished && own.length === 1)
    .sort((a, b) => a.startedAt - b.startedAt)
    .slice(-RECENT_REVIEWS)
    .map(({ own }) => own[0]);
}

export function accuraciesIn(reviews: Reviews): number[] {
  return recentSeats(reviews).flatMap(({ accuracy }) => accuracy ?? []);
}

/** Each idea with how often it was missed, the commonest first. */
export function missedIdeasIn(reviews: Reviews): [idea: string, times: number][] {
  const times = new Map<string, number>();
  for (const idea of recentSeats(reviews).flatMap(({ ideas }) => ideas)) {
    times.set(idea, (times.get(idea) ?? 0) + 1);
  }
  return [...times].sort(([, a], [, b]) => b - a);
}
