import type { Cell } from '../../rules/grid';
import { type MoveKind, QUIET, TOPPLE } from '../search/judged-board';
import { ONES, PLANES, SEAT_B, TWOS } from './bit-layout';
import type { Bitboard } from './bitboard';

/** See `JudgedBoard.nextMove`. */
export function nextMove(board: Bitboard, kind: MoveKind, from: Cell): Cell {
  const { words, cellsPerWord } = board.layout;
  for (let word = 0, first = 0; word < words; word++, first += cellsPerWord) {
    const passed = from - first;
    if (passed >= cellsPerWord) continue;
    const moves = movesIn(board, kind, word) & (passed > 0 ? -1 << passed : -1);
    if (moves !== 0) return first + 31 - Math.clz32(moves & -moves);
  }
  return board.size;
}

function movesIn(board: Bitboard, kind: MoveKind, word: number): number {
  const { planes, layout } = board;
  const slot = board.at + word * PLANES;
  const ones = planes[slot + ONES];
  const twos = planes[slot + TWOS];
  const ready = (ones & twos) | (ones & layout.fullAtTwo[word]) | (twos & layout.fullAtThree[word]);
  const rivals = rivalsIn(board, word);
  if (kind === QUIET) return layout.onBoard[word] & ~ready & ~rivals;
  const topples = ready & ~rivals;
  if (kind === TOPPLE || topples === 0) return topples;

  const { cols, words, cellsPerWord } = layout;
  const lastRow = cellsPerWord - cols;
  let beside = ((rivals & layout.hasLeft[word]) >> 1) | ((rivals & layout.hasRight[word]) << 1);
  beside |= (rivals >> cols) | (rivals << cols);
  if (word > 0) beside |= rivalsIn(board, word - 1) >> lastRow;
  if (word + 1 < words) beside |= rivalsIn(board, word + 1) << lastRow;
  return topples & beside;
}

function rivalsIn({ planes, at, played }: Bitboard, word: number): number {
  const slot = at + word * PLANES;
  const seatB = planes[slot + SEAT_B];
  return played & 1 ? (planes[slot + ONES] | planes[slot + TWOS]) & ~seatB : seatB;
}
