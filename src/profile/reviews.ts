import * as v from 'valibot';
import { mendingReader } from './mend';
import { Count } from './saved-player';
import type { StoredValue } from './stored-value';

const VERSION = 1;
/** Beyond these the oldest go first, so that reviews never crowd the journal out of storage. */
export const MOST_REVIEWS = 1000;
export const MOST_CHARACTERS = 800_000;

const OwnSeat = v.object({
  seat: Count,
  /** From 0 to 100; null if no move counted. */
  accuracy: v.nullable(v.pipe(Count, v.maxValue(100))),
  /** The idea behind each of its costliest faults, so one may come twice. */
  ideas: v.array(v.string()),
});

const Review = v.object({
  /** The rule set and every move, so that it is never shown for another game. */
  game: v.string(),
  method: Count,
  startedAt: Count,
  reviewedAt: Count,
  finished: v.boolean(),
  /** The seats that are the player's own. */
  own: v.array(OwnSeat),
  /** Packed by `learn/review/pack.ts`. Empty once they have made room for later ones. */
  findings: v.string(),
});

const ReviewsSchema = v.object({ version: v.literal(VERSION), reviews: v.array(Review) });

export type KeptReview = v.InferOutput<typeof Review>;
/** The latest comes first. */
export type Reviews = v.InferOutput<typeof ReviewsSchema>;

const NONE: Reviews = { version: VERSION, reviews: [] };

export const REVIEWS: StoredValue<Reviews> = {
  name: 'reviews',
  initial: NONE,
  read: mendingReader('reviews', ReviewsSchema, NONE),
  merge: merged,
};

/** The review of this very game, by whatever method. */
export function reviewOf({ reviews }: Reviews, game: string): KeptReview | undefined {
  return reviews.find((it) => it.game === game);
}

/** Puts a review that has just been made in first place, whatever the clock said of the others. */
export function withReview(ours: Reviews, review: KeptReview): Reviews {
  return listed(ours, [review, ...ours.reviews]);
}

function merged(ours: Reviews, theirs: Reviews): Reviews {
  const all = [...ours.reviews, ...theirs.reviews];
  return listed(
    ours,
    all.sort((a, b) => b.reviewedAt - a.reviewedAt),
  );
}

/** Of two reviews of one game the first stands, but a player's own figures outlast a mere look. */
function listed(ours: Reviews, all: readonly KeptReview[]): Reviews {
  const byGame = new Map<string, KeptReview>();
  for (const review of all) {
    const first = byGame.get(review.game) ?? review;
    const { own, startedAt } = first.own.length === 0 && review.own.length > 0 ? review : first;
    byGame.set(review.game, { ...first, own, startedAt });
  }
  return { ...ours, reviews: fitted([...byGame.values()].slice(0, MOST_REVIEWS)) };
}

/** Findings can be made again, so they go before any review's figures do. */
function fitted(reviews: readonly KeptReview[]): KeptReview[] {
  let room = MOST_CHARACTERS;
  const kept = reviews.filter(({ game }) => (room -= game.length) >= 0);
  return kept.map((it) => ((room -= it.findings.length) >= 0 ? it : { ...it, findings: '' }));
}
