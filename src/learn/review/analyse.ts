import { asTwoSided } from '../../ai/bitboard/two-sided';
import type { SearchContext } from '../../ai/choose-move';
import { scoreAllMoves } from '../../ai/search/score-all';
import { clamp } from '../../core/geometry';
import { type Game, positionsOf } from '../../rules/game';
import { isOver } from '../../rules/position';

/** Shared among the positions, so a Quick game takes five seconds at most. */
const GAME_MILLISECONDS = 6000;
const LEAST_MILLISECONDS = 90;
const MOST_MILLISECONDS = 290;
/** A game of hundreds of moves gets less than the least for each, so as to end in about this. */
const LONGEST_GAME_MILLISECONDS = 30_000;
/** How far past its time a position may go to finish its first pass. */
const GRACE_MILLISECONDS = 200;

/** The mover's score for each cell, or null where it may not play. */
export type MoveScores = readonly (number | null)[];

/**
 * Analyses the positions before `until`, from the last to the first: what is proved about a late
 * position stays in memory, and so is known to the earlier ones.
 */
export function* analyse(
  { searchers, now }: SearchContext,
  game: Game,
  until: number,
): Generator<[turn: number, MoveScores]> {
  const positions = positionsOf(game).filter((position) => !isOver(position));
  const milliseconds = clamp(
    GAME_MILLISECONDS / positions.length,
    Math.min(LEAST_MILLISECONDS, LONGEST_GAME_MILLISECONDS / positions.length),
    MOST_MILLISECONDS,
  );
  for (const position of positions.slice(0, until).reverse()) {
    const deadline = now() + milliseconds;
    const scores = scoreAllMoves(
      searchers.loaded(asTwoSided(position), true),
      () => now() >= deadline,
      () => now() >= deadline + GRACE_MILLISECONDS,
    );
    yield [position.played, scores];
  }
}
