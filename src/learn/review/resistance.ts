import type { TwoSidedBoard } from '../../ai/two-sided-board';
import type { Cell } from '../../rules/grid';

/**
 * The moves that put off a wipe-out longest, looking up to `mostPlies` ahead. The main search skips
 * moves and so may miss the quickest win; this one skips none, and stops early if `nodes` run out.
 */
export function longestResistance(
  board: TwoSidedBoard,
  moves: readonly Cell[],
  mostPlies: number,
  nodes: number,
): readonly Cell[] {
  let nodesLeft = Infinity;

  function lasts(cell: Cell, plies: number): boolean {
    nodesLeft--;
    const isSafe = board.play(cell) || board.isCounted() || !canWipeOut(plies - 1);
    board.undo();
    return isSafe;
  }

  function wipesOut(cell: Cell, plies: number): boolean {
    if (plies === 1 && !board.isReady(cell)) return false;
    nodesLeft--;
    const wins = board.play(cell) || (plies > 1 && !board.isCounted() && !canLast(plies - 1));
    board.undo();
    return wins;
  }

  function anyMove(test: (cell: Cell) => boolean): boolean {
    for (let cell = 0; cell < board.size && nodesLeft > 0; cell++) {
      if (board.isLegal(cell) && test(cell)) return true;
    }
    return false;
  }
  const canLast = (plies: number): boolean => anyMove((cell) => lasts(cell, plies));
  const canWipeOut = (plies: number): boolean => anyMove((cell) => wipesOut(cell, plies));

  let longest = moves;
  for (let plies = 2; plies <= mostPlies; plies += 2) {
    const lasting = longest.filter((cell) => lasts(cell, plies));
    if (nodesLeft <= 0 || lasting.length === 0) break;
    longest = lasting;
    // The look at the very next move is never cut short.
    nodesLeft = Math.min(nodesLeft, nodes);
  }
  return longest;
}
