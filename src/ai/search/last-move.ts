import { type JudgedBoard, QUIET, TOPPLE } from './judged-board';
import { countScore, INFINITE, wipeoutScore } from './scores';

/** The exact score with one move left before the count. It needs no patterns, only the rules. */
export function lastMoveScore(board: JudgedBoard, beta: number): number {
  const { bare } = board;
  let best = quietScore(board);
  let cell = board.nextMove(TOPPLE, 0);
  for (; cell < bare.size && best < beta; cell = board.nextMove(TOPPLE, cell + 1)) {
    const wipesOut = bare.play(cell);
    best = Math.max(best, wipesOut ? wipeoutScore(bare.played) : countScore(0 - bare.lead()));
    bare.undo();
  }
  return best;
}

/** A quiet move gains one cell at most, by taking one that is nobody's. */
function quietScore(board: JudgedBoard): number {
  const { bare } = board;
  const first = board.nextMove(QUIET, 0);
  for (let cell = first; cell < bare.size; cell = board.nextMove(QUIET, cell + 1)) {
    if (bare.isVacant(cell)) return countScore(bare.lead() + 1);
  }
  return first < bare.size ? countScore(bare.lead()) : -INFINITE;
}
