import { makeRuleSet } from '../rules/rule-set';
import { unpackWeights } from './evaluation/weights';
import packedWeights from './evaluation/weights.json';
import { WorthTables } from './evaluation/worth-tables';
import { Searcher } from './search/searcher';
import { Transpositions } from './search/transpositions';
import type { TwoSidedPosition } from './two-sided-board';

const BRIEF_MILLISECONDS = 150;

/** Owns the search's memory, which is made at first need and then used again for every position. */
export class Searchers {
  private shared: { worths: WorthTables; transpositions: Transpositions } | null = null;
  private current: { game: string; searcher: Searcher } | null = null;

  /** Unless it `reusesEarlier` searches, a searcher gives the same answer every time. */
  loaded(
    position: TwoSidedPosition,
    reusesEarlier: boolean,
    milliseconds: number = Infinity,
  ): Searcher {
    const { worths, transpositions } = (this.shared ??= {
      worths: new WorthTables(unpackWeights(packedWeights)),
      transpositions: new Transpositions(),
    });
    transpositions.resizeFor(milliseconds <= BRIEF_MILLISECONDS);
    const game = `${makeRuleSet(position.rules)} ${position.lastTurn}`;
    if (!reusesEarlier || this.current?.game !== game) transpositions.forget();
    if (this.current?.game !== game) {
      this.current = { game, searcher: new Searcher(position.rules, worths, transpositions) };
    }
    this.current.searcher.load(position);
    return this.current.searcher;
  }
}
