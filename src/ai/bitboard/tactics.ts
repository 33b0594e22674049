import type { Cell } from '../../rules/grid';
import type { TwoSidedBoard } from '../two-sided-board';

export function movesOf(board: TwoSidedBoard): Cell[] {
  return [...Array(board.size).keys()].filter((cell) => board.isLegal(cell));
}

/** By wipe-out, or by the count on the last turn. */
export function winsAtOnce(board: TwoSidedBoard, cell: Cell): boolean {
  const wins = board.play(cell) || (board.isCounted() && board.lead() < 0);
  board.undo();
  return wins;
}

export function canWinAtOnce(board: TwoSidedBoard): boolean {
  const lastMove = board.played + 1 === board.lastTurn;
  for (let cell = 0; cell < board.size; cell++) {
    const mightWin = lastMove || board.isReady(cell);
    if (mightWin && board.isLegal(cell) && winsAtOnce(board, cell)) return true;
  }
  return false;
}

/** Whether the move loses the count, or lets the rival win with its reply. */
export function losesAtOnce(board: TwoSidedBoard, cell: Cell): boolean {
  const loses = !board.play(cell) && (board.isCounted() ? board.lead() > 0 : canWinAtOnce(board));
  board.undo();
  return loses;
}

export function bitboardPerft(board: TwoSidedBoard, depth: number): number {
  if (depth === 0) return 1;
  if (board.isCounted()) return 0;
  let sequences = 0;
  for (let cell = 0; cell < board.size; cell++) {
    if (!board.isLegal(cell)) continue;
    if (depth === 1) {
      sequences++;
      continue;
    }
    if (!board.play(cell)) sequences += bitboardPerft(board, depth - 1);
    board.undo();
  }
  return sequences;
}
