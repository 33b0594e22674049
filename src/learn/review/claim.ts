import { type Cell, gridOf } from '../../rules/grid';
import { cellsStolen, type Move } from '../../rules/move';
import { countCells, isOver, isReady, NOBODY, type Seat } from '../../rules/position';
import { stealsOf, takenFrom } from '../line';

/** What goes wrong for the seat that starts a line. */
export type Harm =
  | 'wipedOut'
  | 'forcedWipeout'
  | 'toppledCount'
  | 'lostCount'
  | 'knockedOut'
  | 'backfire'
  | 'gift'
  | 'exposed'
  | 'lostRace'
  | 'outflanked'
  | 'laterLoss'
  | 'idleTopple';

/** What a line's first move achieves. */
export type Merit =
  | 'finish'
  | 'lastCount'
  | 'wipeout'
  | 'count'
  | 'draw'
  | 'escape'
  | 'knockOut'
  | 'steal'
  | 'threat'
  | 'laterSteal'
  | 'readyAtOnce'
  | 'spread'
  | 'claim'
  | 'build';

/** The facts of one sentence, all of which can be seen by playing its line. */
export interface Claim {
  readonly kind: Harm | Merit;
  /** From the position before the move. It ends where the sentence has been shown. */
  readonly line: readonly Cell[];
  /** The index in the line of the move that the sentence turns on, and who makes that move. */
  readonly step: number;
  readonly actor: Seat;
  /** The cells that this move takes or threatens. */
  readonly cells: readonly Cell[];
  /** The grains that this move's cell holds after the drop. */
  readonly grains: number;
  /** At the end of the line, the cells of the seat that began it, and the most that a rival has. */
  readonly ours: number;
  readonly theirs: number;
}

/** A claim about `key`, one of the `moves`. The line is cut after `last`. */
export function claimOn(
  kind: Claim['kind'],
  moves: readonly Move[],
  key: Move,
  last: Move = key,
): Claim {
  const [{ seat, before }] = moves;
  const counts = countCells(last.after, before.rules.players);
  return {
    kind,
    line: moves.slice(0, moves.indexOf(last) + 1).map(({ cell }) => cell),
    step: moves.indexOf(key),
    actor: key.seat,
    cells: cellsStolen(key),
    grains: key.dropped.grains[key.cell],
    ours: counts[seat],
    theirs: Math.max(...counts.toSpliced(seat, 1)),
  };
}

/** The cells that a seat takes in a line, less those that are taken from it. */
export function balanceOf(moves: readonly Move[], seat: Seat): number {
  return moves.reduce(
    (sum, move) => sum + (move.seat === seat ? stealsOf(move) : -takenFrom(seat, move).length),
    0,
  );
}

/** The rival cells beside one that a move has made ready. None if one of them would strike first. */
export function threatsOf({ after, cell, seat, waves }: Move): Cell[] {
  if (waves.length > 0 || isOver(after) || !isReady(after, cell)) return [];
  const rivals = gridOf(after.rules).neighbours[cell].filter(
    (next) => ![seat, NOBODY].includes(after.owners[next]),
  );
  return rivals.some((rival) => isReady(after, rival)) ? [] : rivals;
}
