import { sigmoid } from '../../core/geometry';
import type { Phase } from '../evaluation/phases';
import type { Vocabulary } from '../evaluation/vocabulary';
import {
  byFamily,
  shapeSlot,
  vocabularyOf,
  weightCount,
  type Weights,
  worthOf,
} from '../evaluation/weights';

/** Keeps the first steps of a rarely seen weight small. */
const FIRST_SQUARED_ERROR = 4;
const MEMORY = 0.9995;
/** A shape is seen in many patterns, so it is trusted to move faster than one of them. */
const PATTERN_SHARE = 0.7;

export interface Example {
  readonly phase: Phase;
  readonly mover: number;
  /** The index of every pattern that the position's worth adds up. */
  readonly patterns: Int32Array;
}

/** For each mover, from a pattern's index to its position in the vocabulary. */
function slotsOf({ patterns, space }: Vocabulary): Int16Array[] {
  return [0, 1].map((mover) => {
    const slots = new Int16Array(space);
    patterns.forEach(({ indices }, slot) => (slots[indices[mover]] = slot));
    return slots;
  });
}

/** Logistic regression by stochastic gradient descent, with a step size for each weight. */
export class Learner {
  readonly weights: Weights = byFamily((family) => new Float32Array(weightCount(family)));
  private readonly squares = byFamily((family) =>
    new Float32Array(weightCount(family)).fill(FIRST_SQUARED_ERROR),
  );
  private readonly slots = byFamily((family) => slotsOf(vocabularyOf(family)));

  /** Moves the example's evaluation towards `chances`, from 0 (lost) to 1 (won). */
  learn({ phase, mover, patterns }: Example, chances: number, rate: number): void {
    const { family, layers } = phase;
    const vocabulary = vocabularyOf(family);
    const weights = this.weights[family];
    const squares = this.squares[family];
    const slots = this.slots[family][mover];
    let logit = 0;
    for (const pattern of patterns) logit += worthOf(weights, vocabulary, layers, slots[pattern]);

    const error = chances - sigmoid(logit);
    function nudge(slot: number, share: number): void {
      squares[slot] = squares[slot] * MEMORY + error * error + FIRST_SQUARED_ERROR * (1 - MEMORY);
      weights[slot] += (share * rate * error) / Math.sqrt(squares[slot]);
    }
    for (const pattern of patterns) {
      const slot = slots[pattern];
      nudge(slot, PATTERN_SHARE);
      for (const layer of layers) nudge(shapeSlot(vocabulary, layer, slot), 1 / layers.length);
    }
  }
}
