import { MAX_DEPTH } from '../../ai/search/deepen';
import { INFINITE, isProven } from '../../ai/search/scores';
import { EXACT_MARGIN, type Searcher } from '../../ai/search/searcher';
import type { Cell } from '../../rules/grid';

/** On a light board two passes always finish, so that there are two depths to average. */
const LEAST_DEPTH = 2;

export interface ScoredMove {
  readonly cell: Cell;
  readonly score: number;
}

/**
 * The mover's score for each of these moves in the loaded position, in about `nodes` nodes. A search
 * favours whoever moves last in it, so each guess is the mean of the two deepest passes. If not
 * even one pass ends, as on a heavy board, the static scores stand in for it.
 */
export function scoreMoves(
  searcher: Searcher,
  moves: readonly Cell[],
  nodes: number,
): ScoredMove[] {
  const { lastTurn, played } = searcher.board.bare;
  const mostDepth = Math.min(MAX_DEPTH, lastTurn ? lastTurn - played + EXACT_MARGIN : MAX_DEPTH);
  const limit = searcher.nodes + nodes;
  let latest = moves.map((cell) => searcher.staticScore(cell));
  let earlier = latest;
  for (let depth = 1; depth <= mostDepth && !latest.every(isProven); depth++) {
    const mayStop = depth > LEAST_DEPTH || searcher.isHeavy;
    searcher.stopWhen(() => mayStop && searcher.nodes >= limit);
    const pass = scorePass(searcher, moves, latest, depth);
    if (pass.length < moves.length) {
      // An unfinished pass cannot be compared with the last, but what it has proved stands.
      latest = latest.map((score, rank) => (isProven(pass[rank] ?? 0) ? pass[rank] : score));
      break;
    }
    earlier = depth === 1 ? pass : latest;
    latest = pass;
  }
  return moves.map((cell, rank) => ({
    cell,
    score: isProven(latest[rank]) ? latest[rank] : Math.round((latest[rank] + earlier[rank]) / 2),
  }));
}

/** The first of those with the highest score. */
export function topOf(moves: readonly ScoredMove[]): ScoredMove {
  return moves.reduce((top, move) => (move.score > top.score ? move : top));
}

/** As many scores as there were nodes for. */
function scorePass(
  searcher: Searcher,
  moves: readonly Cell[],
  known: readonly number[],
  depth: number,
): number[] {
  const scores: number[] = [];
  for (const [rank, cell] of moves.entries()) {
    const score = isProven(known[rank])
      ? known[rank]
      : searcher.scoreMove(cell, depth, -INFINITE, INFINITE);
    if (searcher.stopped) break;
    scores.push(score);
  }
  return scores;
}
