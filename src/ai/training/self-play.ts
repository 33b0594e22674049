import { sigmoid } from '../../core/geometry';
import { pick, type Random } from '../../core/random';
import { playMove } from '../../rules/move';
import { isOver, legalMoves, type Position, startPosition } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { asTwoSided } from '../bitboard/two-sided';
import { phaseOf } from '../evaluation/phases';
import { deepen } from '../search/deepen';
import { SCORE_PER_LOGIT } from '../search/scores';
import type { Searcher } from '../search/searcher';
import type { Example } from './learner';

/** How far a position's target leans on the rest of the game, against its own search. */
const LAMBDA = 0.7;
const RANDOM_OPENING_MOVES = 8;
const RANDOM_MOVE_CHANCE = 0.04;
const NOISE = 0.15 * SCORE_PER_LOGIT;

export interface TrainingSample {
  readonly example: Example;
  /** The mover's chances, as the search and the rest of the game showed them to be. */
  chances: number;
  readonly explored: boolean;
}

/** Plays one game against itself, and returns what there is to learn from each position. */
export function selfPlay(
  searcher: Searcher,
  rules: RuleSet,
  depth: number,
  random: Random,
): TrainingSample[] {
  const samples: TrainingSample[] = [];
  const openingMoves = random() * RANDOM_OPENING_MOVES;
  let position: Position = startPosition(rules);
  while (!isOver(position)) {
    const { played } = position;
    const moves = legalMoves(position);
    searcher.load(asTwoSided(position), depth);
    const candidates = moves.map((cell) => ({ cell, noise: Math.floor(random() * NOISE) }));
    const { cell, score } = deepen(searcher, candidates, depth, () => false);
    const explored = played < openingMoves || random() < RANDOM_MOVE_CHANCE;
    const patterns = searcher.board.patterns.slice(0, position.grains.length);
    samples.push({
      example: { phase: phaseOf(rules, played, rules.turns), mover: played & 1, patterns },
      chances: sigmoid(score / SCORE_PER_LOGIT),
      explored,
    });
    position = playMove(position, explored ? pick(random, moves) : cell).after;
  }

  // What came after a random move says nothing about the position before it.
  for (let turn = samples.length - 2; turn >= 0; turn--) {
    const sample = samples[turn];
    const later = 1 - samples[turn + 1].chances;
    if (!sample.explored) sample.chances += LAMBDA * (later - sample.chances);
  }
  return samples;
}
