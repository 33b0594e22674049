import { SCORE_PER_LOGIT } from '../search/scores';
import { PATTERN_SPACE, PATTERNS } from './patterns';
import type { Phase } from './phases';
import { shapeSlot, type Weights } from './weights';

/** Spreads the weights out into tables that a pattern's index reads directly. */
export class WorthTables {
  private readonly tables = new Map<string, Int16Array>();
  private readonly fresh = new Set<string>();

  constructor(private readonly weights: Weights) {}

  tableFor({ family, index }: Phase, mover: number): Int16Array {
    const key = `${family} ${index} ${mover}`;
    const table = this.tables.get(key) ?? new Int16Array(PATTERN_SPACE);
    if (this.fresh.has(key)) return table;
    const weights = this.weights[family];
    PATTERNS.forEach(({ indices, shape }, slot) => {
      const worth = weights[slot] + weights[shapeSlot(index, shape)];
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
