import type { Cell } from '../../rules/grid';
import { INFINITE, isProven, PROVEN } from './scores';
import { EXACT_MARGIN, type Searcher } from './searcher';

export const MAX_DEPTH = 56;

export interface Candidate {
  readonly cell: Cell;
  /** Added to the move's score, so that games vary. It never outweighs a forced result. */
  readonly noise: number;
}

export interface SearchResult {
  readonly cell: Cell;
  readonly score: number;
  readonly depth: number;
}

/** Searches the loaded position ever deeper. `mustStop` spares the first pass on a light board. */
export function deepen(
  searcher: Searcher,
  candidates: readonly Candidate[],
  mostDepth: number,
  mustStop: (depthDone: number) => boolean,
): SearchResult {
  const { lastTurn, played } = searcher.board.bare;
  const exactDepth = lastTurn ? lastTurn - played + EXACT_MARGIN : MAX_DEPTH;
  const order = rankByStaticScore(searcher, candidates);

  let result: SearchResult = { cell: order[0].cell, score: 0, depth: 0 };
  const isSpent = (): boolean => mustStop(result.depth);
  if (searcher.isHeavy) searcher.stopWhen(isSpent);
  for (let depth = 1; depth <= Math.min(mostDepth, exactDepth, MAX_DEPTH); depth++) {
    const score = searchRoot(searcher, order, depth);
    if (score <= -PROVEN && !searcher.stopped) {
      // Every move loses. The one that held out until now is the hardest for the rival to punish.
      return { cell: depth > 1 ? result.cell : order[0].cell, score, depth };
    }
    if (score > -PROVEN) {
      result = { cell: order[0].cell, score, depth: searcher.stopped ? result.depth : depth };
    }
    if (searcher.stopped || score >= PROVEN) break;
    searcher.stopWhen(isSpent);
  }
  return result;
}

/** Best first, by the board after the move alone. */
export function rankByStaticScore(
  searcher: Searcher,
  candidates: readonly Candidate[],
): Candidate[] {
  return candidates
    .map((candidate) => ({
      candidate,
      staticScore: searcher.staticScore(candidate.cell) + candidate.noise,
    }))
    .sort((a, b) => b.staticScore - a.staticScore)
    .map(({ candidate }) => candidate);
}

/** Brings each new best move to the front of `order`, and returns the score of the first. */
function searchRoot(searcher: Searcher, order: Candidate[], depth: number): number {
  let best = -INFINITE;
  let toBeat = -INFINITE;
  for (let rank = 0; rank < order.length; rank++) {
    const { cell, noise } = order[rank];
    const alpha = isProven(toBeat) ? toBeat : toBeat - noise;
    const score =
      rank === 0
        ? searcher.scoreMove(cell, depth, alpha, INFINITE)
        : searcher.scoreLateMove(
            cell,
            depth,
            searcher.reductionAt(depth, rank) >> 1,
            alpha,
            INFINITE,
          );
    if (searcher.stopped) break;
    if (score <= alpha) continue;
    best = score;
    toBeat = isProven(score) ? score : score + noise;
    order.unshift(...order.splice(rank, 1));
  }
  return best;
}
