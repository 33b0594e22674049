import { createRandom } from '../../core/random';
import type { RuleSet } from '../../rules/rule-set';
import type { Weights } from '../evaluation/weights';
import { WorthTables } from '../evaluation/worth-tables';
import { Searcher } from '../search/searcher';
import { Transpositions } from '../search/transpositions';
import { Learner } from './learner';
import { selfPlay } from './self-play';

const GAMES_BETWEEN_REFRESHES = 32;

export interface Pace {
  /** The learning rate falls from the first to the last. */
  readonly firstRate: number;
  readonly lastRate: number;
  /** See `Lesson`. */
  readonly lambda: number;
  /** The share of the games, at the start, that look only one move ahead. */
  readonly shallowShare: number;
}

const USUAL_PACE: Pace = { firstRate: 0.06, lastRate: 0.003, lambda: 0.7, shallowShare: 0 };

export interface TrainingPlan {
  /** Played in turn. */
  readonly ruleSets: readonly RuleSet[];
  readonly games: number;
  readonly depth: number;
  readonly pace?: Pace;
}

/** Temporal-difference learning from self-play. A seed always gives the same weights. */
export function train(
  { ruleSets, games, depth, pace = USUAL_PACE }: TrainingPlan,
  seed: number,
  onProgress: (games: number) => void,
): Weights {
  const { firstRate, lastRate, lambda, shallowShare } = pace;
  const learner = new Learner();
  const random = createRandom(seed);
  const worths = new WorthTables(learner.weights);
  const transpositions = new Transpositions();
  const searchers = ruleSets.map((rules) => new Searcher(rules, worths, transpositions));
  for (let game = 0; game < games; game++) {
    const turn = game % ruleSets.length;
    const rate = firstRate * (lastRate / firstRate) ** (game / games);
    const lesson = {
      rules: ruleSets[turn],
      depth: game < shallowShare * games ? 1 : depth,
      lambda,
    };
    transpositions.forget();
    for (const { example, chances } of selfPlay(searchers[turn], lesson, random)) {
      learner.learn(example, chances, rate);
    }
    if (game % GAMES_BETWEEN_REFRESHES === 0) worths.refresh();
    onProgress(game + 1);
  }
  return learner.weights;
}
