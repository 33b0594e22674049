import { sigmoid } from '../../core/geometry';
import { PATTERN_SPACE, PATTERNS } from '../evaluation/patterns';
import type { Phase } from '../evaluation/phases';
import { byFamily, shapeSlot, weightCount, type Weights } from '../evaluation/weights';

/** Keeps the first steps of a rarely seen weight small. */
const FIRST_SQUARED_ERROR = 4;
const MEMORY = 0.9995;
/** A shape is seen in every place, so it is trusted to move faster than one place's pattern. */
const PATTERN_SHARE = 0.7;

export interface Example {
  readonly phase: Phase;
  readonly mover: number;
  /** The pattern index of every cell. */
  readonly patterns: Int32Array;
}

/** For each mover, from a pattern's index to its position in PATTERNS. */
const SLOTS = [0, 1].map((mover) => {
  const slots = new Int16Array(PATTERN_SPACE);
  PATTERNS.forEach(({ indices }, slot) => (slots[indices[mover]] = slot));
  return slots;
});

/** Logistic regression by stochastic gradient descent, with a step size for each weight. */
export class Learner {
  readonly weights: Weights = byFamily((family) => new Float32Array(weightCount(family)));
  private readonly squares = byFamily((family) =>
    new Float32Array(weightCount(family)).fill(FIRST_SQUARED_ERROR),
  );

  /** Moves the example's evaluation towards `chances`, from 0 (lost) to 1 (won). */
  learn({ phase, mover, patterns }: Example, chances: number, rate: number): void {
    const weights = this.weights[phase.family];
    const squares = this.squares[phase.family];
    const slots = SLOTS[mover];
    let logit = 0;
    for (const pattern of patterns) {
      const slot = slots[pattern];
      logit += weights[slot] + weights[shapeSlot(phase.index, PATTERNS[slot].shape)];
    }

    const error = chances - sigmoid(logit);
    function nudge(slot: number, share: number): void {
      squares[slot] = squares[slot] * MEMORY + error * error + FIRST_SQUARED_ERROR * (1 - MEMORY);
      weights[slot] += (share * rate * error) / Math.sqrt(squares[slot]);
    }
    for (const pattern of patterns) {
      nudge(slots[pattern], PATTERN_SHARE);
      nudge(shapeSlot(phase.index, PATTERNS[slots[pattern]].shape), 1);
    }
  }
}
