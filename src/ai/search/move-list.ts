import type { Cell } from '../../rules/grid';
import type { JudgedBoard } from './judged-board';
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
    const { kinds, bare } = board;
    const { entries, chainScores } = this;
    const mover = bare.played & 1;
    const ready = board.readyKind(mover);
    const worth = board.worth(table);
    let seenChain = false;
    let count = 0;
    for (let cell = 0; cell < bare.size; cell++) {
      if (board.isBarred(cell, mover)) continue;
      let score: number;
      if (kinds[cell] !== ready) {
        score = guessScore(-worth - board.quietChange(table, cell, mover));
      } else if (seenChain && chainScores[cell] !== UNSEEN) {
        score = guessScore(chainScores[cell] - SAME_CHAIN_PENALTY);
      } else {
        score = this.scoreChain(board, table, cell, seenChain);
        seenChain = true;
      }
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
