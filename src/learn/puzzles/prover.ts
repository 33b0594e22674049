import { asTwoSided } from '../../ai/bitboard/two-sided';
import { movesOf } from '../../ai/bitboard/tactics';
import { boardFor } from '../../ai/board-for';
import { MAX_PLY, type TwoSidedBoard } from '../../ai/two-sided-board';
import type { Cell } from '../../rules/grid';
import type { Position } from '../../rules/position';

/**
 * Exhaustive search for forced wins, with no evaluation and no pruning that could miss anything.
 * "Within n" counts the attacker's moves; the reply to the nth still counts, and a draw is no win.
 */
export class Prover {
  readonly board: TwoSidedBoard;
  /** By ply, the move that last succeeded there. It is tried first, as it often does again. */
  private readonly killers = new Int16Array(MAX_PLY);

  constructor(position: Position) {
    this.board = boardFor(position.rules);
    this.board.load(asTwoSided(position));
  }

  /** With the attacker to move. */
  winsWithin(moves: number): boolean {
    return moves > 0 && this.someMove(true, moves);
  }

  /** With the attacker to move: the fewest moves that force a win, or null if over `most`. */
  shortestWin(most: number): number | null {
    for (let moves = 1; moves <= most; moves++) if (this.winsWithin(moves)) return moves;
    return null;
  }

  /** With the attacker to move. */
  winningMoves(moves: number): Cell[] {
    return moves > 0 ? movesOf(this.board).filter((cell) => this.attackWins(cell, moves)) : [];
  }

  /** With the defender to move, and `moves` left to the attacker: whether `cell` escapes defeat. */
  defenceHolds(cell: Cell, moves: number): boolean {
    const { board } = this;
    const holds =
      board.play(cell) || (board.isCounted() ? board.lead() <= 0 : !this.winsWithin(moves));
    board.undo();
    return holds;
  }

  private attackWins(cell: Cell, moves: number): boolean {
    const { board } = this;
    const wins =
      board.play(cell) || (board.isCounted() ? board.lead() < 0 : this.defenceFails(moves - 1));
    board.undo();
    return wins;
  }

  private defenceFails(moves: number): boolean {
    const { played, lastTurn } = this.board;
    return (moves > 0 || played + 1 === lastTurn) && !this.someMove(false, moves);
  }

  private someMove(attacking: boolean, moves: number): boolean {
    const { board, killers } = this;
    const ply = board.played % MAX_PLY;
    const killer = killers[ply];
    // With one move left and no count in reach, only a topple can win.
    const countInReach = board.lastTurn !== 0 && board.lastTurn - board.played <= 2;
    const passes = attacking && moves === 1 && !countInReach ? 1 : 2;
    if (board.isLegal(killer) && this.succeeds(attacking, killer, moves)) return true;
    for (let pass = 0; pass < passes; pass++) {
      for (let cell = 0; cell < board.size; cell++) {
        if (cell === killer || board.isReady(cell) !== (pass === 0) || !board.isLegal(cell))
          continue;
        if (!this.succeeds(attacking, cell, moves)) continue;
        killers[ply] = cell;
        return true;
      }
    }
    return false;
  }

  private succeeds(attacking: boolean, cell: Cell, moves: number): boolean {
    return attacking ? this.attackWins(cell, moves) : this.defenceHolds(cell, moves);
  }
}
