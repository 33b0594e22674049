import { between, createRandom, pick, type Random } from '../../core/random';
import type { Cell } from '../../rules/grid';
import { startPosition } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { CrowdBoard } from './crowd-board';
import { Judge, LEAK, STAGE_WEIGHTS, UNITS, WEIGHT_COUNT } from './judge';

/** How much of a position's target comes from beyond the next position. */
const FORESIGHT = 0.75;
/** The share of moves that are random, so that the judge also knows what follows a poor one. */
const STRAYING = 0.05;
const FIRST_RATE = 0.002;
const LAST_RATE = 0.0001;
/** How slowly the usual size of a weight's slope is forgotten. */
const MEMORY = 0.999;

/** Learns the judge's weights by temporal differences, from games that it plays against itself. */
export function trainCrowd(
  ruleSets: readonly RuleSet[],
  games: number,
  seed: number,
  onProgress: (done: number) => void,
): Float64Array {
  const random = createRandom(seed);
  // At first, every second unit speaks for its seat, and the others against.
  const weights = Float64Array.from({ length: WEIGHT_COUNT }, (_, slot) =>
    slot < STAGE_WEIGHTS ? between(random, -0.1, 0.1) : 0.6 * (slot % 2) - 0.3,
  );
  const squares = new Float64Array(WEIGHT_COUNT).fill(0.001);
  const pupils = ruleSets.map((rules) => new Pupil(rules, weights, squares));
  for (let game = 0; game < games; game++) {
    const pupil = pick(random, pupils);
    pupil.study(pupil.playGame(random), FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (game / games));
    onProgress(game + 1);
  }
  return weights;
}

/** Plays and studies games of one rule set. All pupils share the weights. */
class Pupil {
  /** The positions of the last game, and any that longer games left behind. */
  private readonly boards: CrowdBoard[];
  private readonly judge: Judge;

  constructor(
    private readonly rules: RuleSet,
    private readonly weights: Float64Array,
    private readonly squares: Float64Array,
  ) {
    this.boards = [new CrowdBoard(rules).load(startPosition(rules))];
    this.judge = new Judge(this.boards[0], weights);
  }

  /** Returns the number of moves. */
  playGame(random: Random): number {
    let turn = 0;
    for (; !this.boards[turn].isOver(); turn++) {
      const board = this.boards[turn];
      const next = (this.boards[turn + 1] ??= new CrowdBoard(this.rules));
      const strays = turn < this.rules.players || random() < STRAYING;
      let best: Cell = 0;
      let bestChance = -1;
      for (let cell = 0; cell < board.size; cell++) {
        if (!board.isLegal(cell)) continue;
        next.copy(board).play(cell);
        const chance = strays ? random() : this.judge.judge(next)[board.mover];
        if (chance > bestChance) [best, bestChance] = [cell, chance];
      }
      next.copy(board).play(best);
    }
    return turn;
  }

  study(moves: number, rate: number): void {
    const target = this.judge.judge(this.boards[moves]).slice();
    for (let turn = moves - 1; turn > 0; turn--) {
      const chances = this.judge.judge(this.boards[turn]);
      this.moveTowards(target, rate);
      chances.forEach(
        (chance, seat) => (target[seat] += (1 - FORESIGHT) * (chance - target[seat])),
      );
    }
  }

  /** One step down the cross-entropy, for the position that was judged last. */
  private moveTowards(target: Float64Array, rate: number): void {
    const { chances, sums, clues } = this.judge;
    for (let place = 0; place < clues.threats.seatsLeft; place++) {
      const seat = clues.threats.queue[place];
      const error = target[seat] - chances[seat];
      for (let unit = 0; unit < UNITS; unit++) {
        const slot = STAGE_WEIGHTS + clues.stages[seat] * UNITS + unit;
        const sum = sums[seat * UNITS + unit];
        const slope = sum > 0 ? error : error * LEAK;
        const sumSlope = slope * this.weights[slot];
        this.nudge(slot, slope * sum, rate);
        for (let index = seat * clues.stride; index < clues.ends[seat]; index++) {
          this.nudge(clues.kinds[index] * UNITS + unit, sumSlope * clues.amounts[index], rate);
        }
      }
    }
  }

  /** Steps are measured against the weight's usual slope, so that rare clues learn too. */
  private nudge(slot: number, slope: number, rate: number): void {
    this.squares[slot] = MEMORY * this.squares[slot] + (1 - MEMORY) * slope * slope;
    this.weights[slot] += (rate * slope) / Math.sqrt(this.squares[slot] + 1e-6);
  }
}
