import { EMPTY } from '../evaluation/patterns';
import type { JudgedBoard } from './judged-board';
import { countScore, INFINITE, wipeoutScore } from './scores';

/** The exact score with one move left before the count. It needs no patterns, only the rules. */
export function lastMoveScore(board: JudgedBoard, beta: number): number {
  const { bare, kinds } = board;
  const mover = bare.played & 1;
  const ready = board.readyKind(mover);
  const lead = bare.lead();
  let best = -INFINITE;
  for (let cell = 0; cell < bare.size && best < beta; cell++) {
    if (kinds[cell] === ready) {
      const wipesOut = bare.play(cell);
      best = Math.max(best, wipesOut ? wipeoutScore(bare.played) : countScore(0 - bare.lead()));
      bare.undo();
    } else if (!board.isBarred(cell, mover)) {
      best = Math.max(best, countScore(kinds[cell] === EMPTY ? lead + 1 : lead));
    }
  }
  return best;
}
