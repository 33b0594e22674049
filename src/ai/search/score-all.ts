import { movesOf } from '../bitboard/tactics';
import { MAX_DEPTH } from './deepen';
import { INFINITE, isProven } from './scores';
import { EXACT_MARGIN, type Searcher } from './searcher';

/** On a light board two passes always finish, so that there are two depths to average. */
const LEAST_DEPTH = 2;

/**
 * The mover's score for every legal move of the loaded position, by cell. A search favours
 * whoever moves last in it, so each guess is the mean of the two deepest passes. On a heavy
 * board only `isOverdue` ends the first pass, and the static scores then stand in for it.
 */
export function scoreAllMoves(
  searcher: Searcher,
  mustStop: () => boolean,
  isOverdue: () => boolean = mustStop,
): (number | null)[] {
  const { bare } = searcher.board;
  const moves = movesOf(bare);
  const mostDepth = Math.min(
    MAX_DEPTH,
    bare.lastTurn ? bare.lastTurn - bare.played + EXACT_MARGIN : MAX_DEPTH,
  );
  let earlier: number[] = [];
  let latest: number[] = [];
  if (searcher.isHeavy) searcher.stopWhen(isOverdue);
  for (let depth = 1; depth <= mostDepth; depth++) {
    const pass = moves.map((cell, rank) =>
      isProven(latest[rank] ?? 0)
        ? latest[rank]
        : searcher.scoreMove(cell, depth, -INFINITE, INFINITE),
    );
    if (searcher.stopped) break;
    earlier = latest;
    latest = pass;
    if (pass.every(isProven)) break;
    if (depth >= LEAST_DEPTH || searcher.isHeavy) searcher.stopWhen(mustStop);
  }
  if (latest.length === 0) latest = moves.map((cell) => searcher.staticScore(cell));
  if (earlier.length === 0) earlier = latest;

  const scores = Array.from({ length: bare.size }, (): number | null => null);
  moves.forEach((cell, rank) => {
    scores[cell] = isProven(latest[rank])
      ? latest[rank]
      : Math.round((latest[rank] + earlier[rank]) / 2);
  });
  return scores;
}
