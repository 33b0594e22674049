import { type Cell, gridOf } from '../../rules/grid';
import { cellsStolen, type Move, playMove } from '../../rules/move';
import {
  isOver,
  isReady,
  legalMoves,
  NOBODY,
  type Position,
  winnersOf,
} from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import type { Judgement } from './judge';

/** What was wrong with a move. `cell` and `count` mean what each kind's sentence needs. */
export interface Reason {
  readonly kind:
    | 'missedFinish'
    | 'allowedFinish'
    | 'punished'
    | 'exposed'
    | 'missedSteal'
    | 'wastedTopple'
    | 'lostRace'
    | 'missedThreat'
    | 'missedCorner'
    | 'missedNook'
    | 'missedCell'
    | 'missedBuild'
    | 'wrongPlace';
  readonly cell: Cell;
  readonly count: number;
}

type Finder = (played: Move, better: Move, reply: Cell | undefined) => Reason | null;

const stealsOf = (move: Move): number => cellsStolen(move).length;
const winsNow = (move: Move): boolean =>
  move.after.status.kind === 'won' && winnersOf(move.after.status)[0] === move.seat;

function repliesTo({ after }: Move): Move[] {
  return legalMoves(after).map((cell) => playMove(after, cell));
}

function mostStolenAfter(move: Move): number {
  return Math.max(0, ...repliesTo(move).map(stealsOf));
}

function rivalsBeside({ after, cell, seat }: Move): Cell[] {
  const isRivals = (other: Cell): boolean => ![seat, NOBODY].includes(after.owners[other]);
  return after.grains[cell] === 0 ? [] : gridOf(after.rules).neighbours[cell].filter(isRivals);
}

const finish: Finder = (played, better) => {
  if (winsNow(better)) return { kind: 'missedFinish', cell: better.cell, count: 0 };
  const winning = repliesTo(played).find(winsNow);
  return winning ? { kind: 'allowedFinish', cell: winning.cell, count: 0 } : null;
};

/** The rival can now steal more than the better move would have let it. */
const exposure: Finder = (played, better, reply) => {
  if (isOver(played.after)) return null;
  const bar = mostStolenAfter(better);
  const replies = repliesTo(played).filter((move) => stealsOf(move) > bar);
  const actual = replies.find((move) => move.cell === reply);
  const [worst] = actual ? [actual] : replies.sort((a, b) => stealsOf(b) - stealsOf(a));
  if (!worst) return null;
  return {
    kind: actual ? 'punished' : 'exposed',
    cell: cellsStolen(worst)[0],
    count: stealsOf(worst),
  };
};

const toppling: Finder = (played, better) => {
  if (stealsOf(better) > stealsOf(played))
    return { kind: 'missedSteal', cell: better.cell, count: stealsOf(better) };
  const wasted = played.waves.length > 0 && better.waves.length === 0;
  return wasted ? { kind: 'wastedTopple', cell: played.cell, count: stealsOf(played) } : null;
};

const placement: Finder = (played, better) => {
  if (isOver(played.after)) return null;
  const { limit } = gridOf(played.before.rules);
  const lacks = (cell: Cell): number => limit[cell] - played.after.grains[cell];
  const faster = rivalsBeside(played).find((rival) => lacks(rival) <= lacks(played.cell));
  if (faster !== undefined) return { kind: 'lostRace', cell: faster, count: 0 };
  const target = rivalsBeside(better).at(0);
  const threatens = target !== undefined && isReady(better.after, better.cell);
  return threatens ? { kind: 'missedThreat', cell: target, count: 0 } : null;
};

/** The plainest true thing to say about a fault. `reply` is what the rival really played next. */
export function explain(
  position: Position,
  { cell, best }: Judgement,
  reply: Cell | undefined,
): Reason {
  const played = playMove(position, cell);
  const better = playMove(position, best);
  for (const find of [finish, exposure, toppling, placement]) {
    const reason = find(played, better, reply);
    if (reason) return reason;
  }
  return { kind: quietKind(position, cell, best), cell: best, count: position.grains[best] + 1 };
}

function quietKind({ rules, grains, owners }: Position, cell: Cell, best: Cell): Reason['kind'] {
  const { limit } = gridOf(rules);
  if (owners[best] !== NOBODY) {
    return grains[best] > 0 && grains[best] + 1 < limit[best] ? 'missedBuild' : 'wrongPlace';
  }
  // Under `own` a free cell is played only by a first drop, which leaves any cell ready.
  if (limit[best] === 2 && limit[cell] > 2 && !rules.own) {
    return isCorner(rules, best) ? 'missedCorner' : 'missedNook';
  }
  return owners[cell] === NOBODY ? 'wrongPlace' : 'missedCell';
}

function isCorner({ cols, rows, wrap }: RuleSet, cell: Cell): boolean {
  return !wrap && [0, cols - 1, cols * (rows - 1), cols * rows - 1].includes(cell);
}
