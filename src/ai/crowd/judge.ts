import { CLUE_COUNT, Clues, STAGE_COUNT } from './clues';
import type { CrowdBoard } from './crowd-board';

/** The number of sums that are kept for each seat. */
export const UNITS = 8;
/** How much of a sum below zero still counts. */
export const LEAK = 0.125;
/** The weights are a row of UNITS for each clue, and from here on one for each stage. */
export const STAGE_WEIGHTS = CLUE_COUNT * UNITS;
export const WEIGHT_COUNT = STAGE_WEIGHTS + STAGE_COUNT * UNITS;

/** A small network that gives every seat its chance of winning. */
export class Judge {
  readonly clues: Clues;
  /** By seat. They add up to 1. */
  readonly chances: Float64Array;
  /** UNITS for each seat. */
  readonly sums: Float64Array;

  constructor(
    board: CrowdBoard,
    private readonly weights: Float64Array,
  ) {
    this.clues = new Clues(board);
    this.chances = new Float64Array(board.rules.players);
    this.sums = new Float64Array(board.rules.players * UNITS);
  }

  /** Returns `chances`, which the next call overwrites. */
  judge(board: CrowdBoard): Float64Array {
    const { chances, clues } = this;
    const { length: players } = chances;
    if (board.isOver()) {
      for (let seat = 0; seat < players; seat++) chances[seat] = board.shareOf(seat);
      return chances;
    }
    clues.gather(board);
    let total = 0;
    for (let seat = 0; seat < players; seat++) {
      chances[seat] = board.isIn(seat) ? Math.exp(this.worthOf(seat)) : 0;
      total += chances[seat];
    }
    for (let seat = 0; seat < players; seat++) chances[seat] /= total;
    return chances;
  }

  /** Written out for each unit, as sums in variables are several times faster than in an array. */
  private addUpClues(seat: number): void {
    const { sums, weights } = this;
    const { stride, ends, kinds, amounts } = this.clues;
    let sum0 = 0;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    let sum4 = 0;
    let sum5 = 0;
    let sum6 = 0;
    let sum7 = 0;
    for (let index = seat * stride; index < ends[seat]; index++) {
      const row = kinds[index] * UNITS;
      const amount = amounts[index];
      sum0 += weights[row] * amount;
      sum1 += weights[row + 1] * amount;
      sum2 += weights[row + 2] * amount;
      sum3 += weights[row + 3] * amount;
      sum4 += weights[row + 4] * amount;
      sum5 += weights[row + 5] * amount;
      sum6 += weights[row + 6] * amount;
      sum7 += weights[row + 7] * amount;
    }
    sums[seat * UNITS] = sum0;
    sums[seat * UNITS + 1] = sum1;
    sums[seat * UNITS + 2] = sum2;
    sums[seat * UNITS + 3] = sum3;
    sums[seat * UNITS + 4] = sum4;
    sums[seat * UNITS + 5] = sum5;
    sums[seat * UNITS + 6] = sum6;
    sums[seat * UNITS + 7] = sum7;
  }

  private worthOf(seat: number): number {
    this.addUpClues(seat);
    const row = STAGE_WEIGHTS + this.clues.stages[seat] * UNITS;
    let worth = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const sum = this.sums[seat * UNITS + unit];
      worth += this.weights[row + unit] * (sum > 0 ? sum : sum * LEAK);
    }
    return worth;
  }
}
