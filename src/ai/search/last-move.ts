import type { PatternBoard } from '../evaluation/pattern-board';
import { EMPTY, KINDS_PER_SEAT, READY } from '../evaluation/patterns';
import { countScore, INFINITE, wipeoutScore } from './scores';

/** The exact score with one move left before the count. It needs no patterns, only bit planes. */
export function lastMoveScore(board: PatternBoard, beta: number): number {
  const { bits, kinds } = board;
  const mover = bits.played & 1;
  const ready = READY + mover * KINDS_PER_SEAT;
  const lead = bits.lead();
  let best = -INFINITE;
  for (let cell = 0; cell < bits.size && best < beta; cell++) {
    if (kinds[cell] === ready) {
      const wipesOut = bits.play(cell);
      best = Math.max(best, wipesOut ? wipeoutScore(bits.played) : countScore(0 - bits.lead()));
      bits.undo();
    } else if (!board.isRivals(cell, mover)) {
      best = Math.max(best, countScore(kinds[cell] === EMPTY ? lead + 1 : lead));
    }
  }
  return best;
}
