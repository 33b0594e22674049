/** What a cell can look like to an evaluation. Each pattern has a weight. */
export interface Pattern {
  /** Its index in a table when seat a is to move, and when seat b is. */
  readonly indices: readonly [number, number];
  /** Shared by the patterns that are alike. */
  readonly shape: number;
}

/** All the patterns of one kind of board. */
export interface Vocabulary {
  /** In the order in which their weights are stored. */
  readonly patterns: readonly Pattern[];
  readonly shapeCount: number;
  /** The length of a table. */
  readonly space: number;
}

export function vocabularyFrom(patterns: readonly Pattern[], space: number): Vocabulary {
  return { patterns, space, shapeCount: 1 + Math.max(...patterns.map(({ shape }) => shape)) };
}
