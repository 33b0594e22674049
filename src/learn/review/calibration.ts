import { asTwoSided } from '../../ai/bitboard/two-sided';
import { isProven, SCORE_PER_LOGIT } from '../../ai/search/scores';
import type { Searchers } from '../../ai/searchers';
import { sigmoid } from '../../core/geometry';
import { pick, type Random } from '../../core/random';
import { playMove } from '../../rules/move';
import { isOver, legalMoves, startPosition, winnersOf } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { scoreMoves, topOf } from './score-moves';

const RANDOM_OPENING_MOVES = 4;
const NODES = 12_000;
const NEWTON_STEPS = 25;

export interface Sample {
  /** The mover's evaluation, in log-odds. */
  readonly logit: number;
  /** What the mover went on to score: 1, a half or 0. */
  readonly result: number;
}

export interface Band {
  readonly samples: number;
  readonly predicted: number;
  readonly actual: number;
}

/** The unproven positions of one game that the analysis plays against itself. */
export function sampleGame(
  searchers: Searchers,
  rules: RuleSet,
  random: Random,
  nodes: number = NODES,
): Sample[] {
  const seen: { logit: number; seat: number }[] = [];
  let position = startPosition(rules);
  while (!isOver(position)) {
    let cell = pick(random, legalMoves(position));
    if (position.played >= RANDOM_OPENING_MOVES) {
      const searcher = searchers.loaded(asTwoSided(position), false);
      const { cell: best, score } = topOf(scoreMoves(searcher, legalMoves(position), nodes));
      cell = best;
      if (!isProven(score))
        seen.push({ logit: score / SCORE_PER_LOGIT, seat: position.played & 1 });
    }
    position = playMove(position, cell).after;
  }
  const winners = winnersOf(position.status);
  return seen.map(({ logit, seat }) => ({
    logit,
    result: Number(winners.includes(seat)) / winners.length,
  }));
}

/** The most likely slope of a logistic curve through the origin, by Newton's method. */
export function fitSlope(samples: readonly Sample[]): number {
  let slope = 0;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let gradient = 0;
    let curvature = 0;
    for (const { logit, result } of samples) {
      const chances = sigmoid(slope * logit);
      gradient += (result - chances) * logit;
      curvature += chances * (1 - chances) * logit * logit;
    }
    slope += gradient / curvature;
  }
  return slope;
}

/** Sorts samples into equal bands by their predicted chances, beside what really happened. */
export function calibrate(samples: readonly Sample[], slope: number, bands: number): Band[] {
  const mean = (values: number[]): number =>
    values.reduce((sum, value) => sum + value, 0) / values.length;
  const predict = ({ logit }: Sample): number => sigmoid(slope * logit);
  return Array.from({ length: bands }, (_, band) => {
    const inside = samples.filter(
      (sample) => Math.min(bands - 1, Math.floor(predict(sample) * bands)) === band,
    );
    return {
      samples: inside.length,
      predicted: mean(inside.map(predict)),
      actual: mean(inside.map(({ result }) => result)),
    };
  });
}
