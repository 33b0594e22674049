import type { Cell } from '../../rules/grid';
import { type JudgedBoard, QUIET, TOPPLE } from './judged-board';
import { guessScore, wipeoutScore } from './scores';

/** Other cells of a ready group set off much the same chain, so they are tried later. */
const SAME_CHAIN_PENALTY = 160;
const UNSEEN = -1 << 20;
/** Room for 512 places. */
const CELL_BITS = 9;

/** One position's moves, each packed with its static score, to be taken best first. */
export class MoveList {
  count = 0;
  private readonly entries: Int32Array;
  /** By cell, the score of a chain that it has already been seen to topple in. */
  private readonly chainScores: Int32Array;

  constructor(size: number) {
    this.entries = new Int32Array(size);
    this.chainScores = new Int32Array(size);
  }

  /** `table` judges the position after the move, for the rival. */
  fill(board: JudgedBoard, table: Int16Array): void {
    const { size, played } = board.bare;
    const { entries, chainScores } = this;
    const worth = board.worth(table);
    let count = 0;
    for (let cell = board.nextMove(QUIET, 0); cell < size; cell = board.nextMove(QUIET, cell + 1)) {
      const score = guessScore(-worth - board.quietChange(table, cell, played & 1));
      entries[count++] = (score << CELL_BITS) | cell;
    }

    const first = board.nextMove(TOPPLE, 0);
    for (let cell = first; cell < size; cell = board.nextMove(TOPPLE, cell + 1)) {
      const seenChain = cell !== first;
      const score =
        seenChain && chainScores[cell] !== UNSEEN
          ? guessScore(chainScores[cell] - SAME_CHAIN_PENALTY)
          : this.scoreChain(board, table, cell, seenChain);
      entries[count++] = (score << CELL_BITS) | cell;
    }
    this.count = count;
  }

  /** Moves the best of the entries from `rank` on to that rank, and returns it. */
  take(rank: number): number {
    const { entries, count } = this;
    let bestRank = rank;
    let best = entries[rank];
    for (let other = rank + 1; other < count; other++) {
      if (entries[other] <= best) continue;
      best = entries[other];
      bestRank = other;
    }
    entries[bestRank] = entries[rank];
    entries[rank] = best;
    return best;
  }

  private scoreChain(
    board: JudgedBoard,
    table: Int16Array,
    cell: Cell,
    seenChain: boolean,
  ): number {
    const { bare } = board;
    const wipesOut = board.play(cell);
    const score = wipesOut ? wipeoutScore(bare.played + 1) : guessScore(-board.worth(table));
    for (let later = cell + 1; later < bare.size; later++) {
      if (wipesOut || bare.toppledInLastMove(later)) this.chainScores[later] = score;
      else if (!seenChain) this.chainScores[later] = UNSEEN;
    }
    if (!wipesOut) board.undo();
    return score;
  }
}

export function cellOf(entry: number): Cell {
  return entry & ((1 << CELL_BITS) - 1);
}

export function staticScoreOf(entry: number): number {
  return entry >> CELL_BITS;
}
