import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openDrill } from '../../src/learn/drills/from-review';
import { unpackFindings } from '../../src/learn/review/pack';
import { MOST_CHARACTERS, reviewOf, REVIEWS, withReview } from '../../src/profile/reviews';
import { positionsOf } from '../../src/rules/game';
import { parseGameText } from '../../src/rules/game-text';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}-v1.json`, 'utf8'));
const STORED = fixture('reviews');
const [REVIEW] = STORED.reviews;

test('version 1 reviews and drills open whole', () => {
  const game = parseGameText(REVIEW.game);
  expect(REVIEWS.read(STORED)).toEqual(STORED);
  expect(unpackFindings(positionsOf(game), game.moves, REVIEW.findings)).toHaveLength(3);
  expect(openDrill(fixture('drills').drills[0]).game.moves).toEqual([0]);
});

test('a new review replaces one dated in the future, and keeps the player’s figures', () => {
  const ahead = { ...STORED, reviews: [{ ...REVIEW, reviewedAt: REVIEW.reviewedAt * 2 }] };
  const { reviews } = withReview(ahead, { ...REVIEW, method: 2, own: [] });
  expect(reviews).toEqual([{ ...REVIEW, method: 2 }]);
});

test('importing twice changes nothing more', () => {
  const once = REVIEWS.merge(withReview(REVIEWS.initial, { ...REVIEW, game: 'other' }), STORED);
  expect(once.reviews).toHaveLength(2);
  expect(REVIEWS.merge(once, STORED)).toEqual(once);
});

test('when room runs out, old findings go and their figures stay', () => {
  const large = { ...REVIEW, game: 'other', findings: 'x'.repeat(MOST_CHARACTERS - 50) };
  const reviews = withReview(STORED, large);
  expect(reviews.reviews[0]).toEqual(large);
  expect(reviewOf(reviews, REVIEW.game)).toEqual({ ...REVIEW, findings: '' });
});
