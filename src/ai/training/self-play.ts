import { sigmoid } from '../../core/geometry';
import { pick, type Random } from '../../core/random';
import { gridOf } from '../../rules/grid';
import { playMove } from '../../rules/move';
import { isOver, legalMoves, type Position, startPosition } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { asTwoSided } from '../bitboard/two-sided';
import { phaseOf } from '../evaluation/phases';
import { TEMPO } from '../general/features';
import { deepen } from '../search/deepen';
import type { JudgedBoard } from '../search/judged-board';
import { SCORE_PER_LOGIT } from '../search/scores';
import type { Searcher } from '../search/searcher';
import { isPlainRectangle } from '../two-sided-board';
import type { Example } from './learner';

const RANDOM_OPENING_MOVES = 8;
const RANDOM_MOVE_CHANCE = 0.04;
const NOISE = 0.15 * SCORE_PER_LOGIT;

export interface TrainingSample {
  readonly example: Example;
  /** The mover's chances, as the search and the rest of the game showed them to be. */
  chances: number;
  readonly explored: boolean;
}

export interface Lesson {
  readonly rules: RuleSet;
  readonly depth: number;
  /** How far a position's target leans on the rest of the game, against its own search. */
  readonly lambda: number;
}

/** What the board's worth adds up, less the holes, which have no weight. */
function patternsOf(board: JudgedBoard, rules: RuleSet): Int32Array {
  const ofCells = gridOf(rules).cells.map((cell) => board.patterns[cell]);
  return Int32Array.from(isPlainRectangle(rules) ? ofCells : [...ofCells, TEMPO]);
}

/** Plays one game against itself, and returns what there is to learn from each position. */
export function selfPlay(
  searcher: Searcher,
  { rules, depth, lambda }: Lesson,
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
    const patterns = patternsOf(searcher.board, rules);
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
    if (!sample.explored) sample.chances += lambda * (later - sample.chances);
  }
  return samples;
}
