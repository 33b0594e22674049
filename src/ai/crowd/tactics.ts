import { type Cell, gridOf } from '../../rules/grid';
import { NOBODY } from '../../rules/position';
import { CrowdBoard } from './crowd-board';

export function movesOn(board: CrowdBoard): Cell[] {
  return [...board.owners.keys()].filter((cell) => board.isLegal(cell));
}

/** Whether a move topples into a rival's cell. */
export function isSteal(board: CrowdBoard, cell: Cell): boolean {
  const { owners, mover } = board;
  const isRivals = (next: Cell): boolean => owners[next] !== NOBODY && owners[next] !== mover;
  return board.isReady(cell) && neighboursOf(board, cell).some(isRivals);
}

/** Whether a move adds to a cell that a ready rival beside it could take at once. */
export function isGift(board: CrowdBoard, cell: Cell): boolean {
  const isThreat = (next: Cell): boolean =>
    board.isReady(next) && board.owners[next] !== board.mover;
  return !board.isReady(cell) && neighboursOf(board, cell).some(isThreat);
}

function neighboursOf({ rules }: CrowdBoard, cell: Cell): readonly Cell[] {
  return gridOf(rules).neighbours[cell];
}

/** Finds the moves that end a game at once, or let the next seat end it. */
export class WinsInOne {
  private readonly afterMove: CrowdBoard;
  private readonly afterWin: CrowdBoard;

  constructor(private readonly root: CrowdBoard) {
    this.afterMove = new CrowdBoard(root.rules);
    this.afterWin = new CrowdBoard(root.rules);
  }

  wins(cell: Cell): boolean {
    return this.winsFrom(this.root, cell);
  }

  /** Whether another seat has won after the move, or the next can with its reply. */
  loses(cell: Cell): boolean {
    const { root, afterMove } = this;
    afterMove.copy(root).play(cell);
    if (afterMove.isOver()) return afterMove.shareOf(root.mover) === 0;
    return movesOn(afterMove).some((reply) => this.winsFrom(afterMove, reply));
  }

  private winsFrom(board: CrowdBoard, cell: Cell): boolean {
    if (!board.isReady(cell) && board.played + 1 !== board.rules.turns) return false;
    this.afterWin.copy(board).play(cell);
    return this.afterWin.isOver() && this.afterWin.shareOf(board.mover) === 1;
  }
}
