import type { Cell } from '../rules/grid';
import { playMove } from '../rules/move';
import type { Position } from '../rules/position';
import { movesOf, winsAtOnce } from './bitboard/tactics';
import type { JudgedBoard } from './search/judged-board';
import type { TwoSidedBoard } from './two-sided-board';

// What no rating overlooks, since an onlooker would see it without following a chain.

/** The moves that win with their grain alone, or with a single wave. `bare` holds `position`. */
export function plainWins(position: Position, bare: TwoSidedBoard): Cell[] {
  return movesOf(bare).filter(
    (cell) => winsAtOnce(bare, cell) && playMove(position, cell).waves.length <= 1,
  );
}

/** Whether a ready cell of the rival touches the cell, and the rival has a move left to take it. */
export function isGift(board: JudgedBoard, cell: Cell): boolean {
  const { played, lastTurn } = board.bare;
  return played + 1 !== lastTurn && board.touchesReadyRival(cell, played & 1);
}
