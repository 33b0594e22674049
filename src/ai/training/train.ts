import { createRandom } from '../../core/random';
import type { RuleSet } from '../../rules/rule-set';
import type { Weights } from '../evaluation/weights';
import { WorthTables } from '../evaluation/worth-tables';
import { Searcher } from '../search/searcher';
import { Transpositions } from '../search/transpositions';
import { Learner } from './learner';
import { selfPlay } from './self-play';

const GAMES_BETWEEN_REFRESHES = 32;
const FIRST_RATE = 0.06;
const LAST_RATE = 0.003;

export interface TrainingPlan {
  /** Played in turn. */
  readonly ruleSets: readonly RuleSet[];
  readonly games: number;
  readonly depth: number;
}

/** Temporal-difference learning from self-play. A seed always gives the same weights. */
export function train(
  { ruleSets, games, depth }: TrainingPlan,
  seed: number,
  onProgress: (games: number) => void,
): Weights {
  const learner = new Learner();
  const random = createRandom(seed);
  const worths = new WorthTables(learner.weights);
  const transpositions = new Transpositions();
  const searchers = ruleSets.map((rules) => new Searcher(rules, worths, transpositions));
  for (let game = 0; game < games; game++) {
    const turn = game % ruleSets.length;
    const rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (game / games);
    transpositions.forget();
    for (const { example, chances } of selfPlay(searchers[turn], ruleSets[turn], depth, random)) {
      learner.learn(example, chances, rate);
    }
    if (game % GAMES_BETWEEN_REFRESHES === 0) worths.refresh();
    onProgress(game + 1);
  }
  return learner.weights;
}
