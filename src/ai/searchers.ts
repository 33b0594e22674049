import { makeRuleSet } from '../rules/rule-set';
import type { Duel } from './bitboard/bitboard';
import { unpackWeights } from './evaluation/weights';
import packedWeights from './evaluation/weights.json';
import { WorthTables } from './evaluation/worth-tables';
import { Searcher } from './search/searcher';
import { Transpositions } from './search/transpositions';

const BRIEF_MILLISECONDS = 150;

/** Owns the search's memory, which is made at first need and then used again for every position. */
export class Searchers {
  private shared: { worths: WorthTables; known: Transpositions } | null = null;
  private current: { game: string; searcher: Searcher } | null = null;

  /** Unless it `remembers` earlier searches, a searcher gives the same answer every time. */
  loaded(duel: Duel, remembers: boolean, milliseconds: number = Infinity): Searcher {
    const { worths, known } = (this.shared ??= {
      worths: new WorthTables(unpackWeights(packedWeights)),
      known: new Transpositions(),
    });
    known.suit(milliseconds <= BRIEF_MILLISECONDS);
    const game = `${makeRuleSet(duel.rules)} ${duel.lastTurn}`;
    if (!remembers || this.current?.game !== game) known.forget();
    if (this.current?.game !== game) {
      this.current = { game, searcher: new Searcher(duel.rules, worths, known) };
    }
    this.current.searcher.load(duel);
    return this.current.searcher;
  }
}
