import { SCORE_PER_LOGIT } from '../search/scores';
import type { Phase } from './phases';
import { vocabularyOf, type Weights, worthOf } from './weights';

/** Spreads the weights out into tables that a pattern's index reads directly. */
export class WorthTables {
  private readonly tables = new Map<string, Int16Array>();
  private readonly fresh = new Set<string>();

  constructor(private readonly weights: Weights) {}

  tableFor({ family, layers }: Phase, mover: number): Int16Array {
    const key = `${family} ${layers.join()} ${mover}`;
    const vocabulary = vocabularyOf(family);
    const table = this.tables.get(key) ?? new Int16Array(vocabulary.space);
    if (this.fresh.has(key)) return table;
    const weights = this.weights[family];
    vocabulary.patterns.forEach(({ indices }, slot) => {
      const worth = worthOf(weights, vocabulary, layers, slot);
      table[indices[mover]] = Math.round(worth * SCORE_PER_LOGIT);
    });
    this.tables.set(key, table);
    this.fresh.add(key);
    return table;
  }

  /** For the trainer, once it has changed the weights. */
  refresh(): void {
    this.fresh.clear();
  }
}
