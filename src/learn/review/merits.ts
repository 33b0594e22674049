import type { Move } from '../../rules/move';
import { isReady, NOBODY, winnersOf } from '../../rules/position';
import { seatsLeft } from '../../rules/turn-order';
import { biggestSteal, stealsOf } from '../line';
import { balanceOf, type Claim, claimOn, threatsOf } from './claim';

/** The most telling thing that a line's first move achieves. `isForced` if it is a proved win. */
export function meritOf(moves: readonly Move[], isForced: boolean): Claim {
  return goodEnding(moves, isForced) ?? attack(moves) ?? groundwork(moves);
}

/** How a line ends in a win or a draw for the seat that began it. */
export function goodEnding(moves: readonly Move[], isForced: boolean): Claim | null {
  const [first] = moves;
  const last = moves[moves.length - 1];
  const { status } = last.after;
  if (status.kind === 'next' || !winnersOf(status).includes(first.seat)) return null;
  if (status.kind === 'draw') return claimOn('draw', moves, first, last);
  const byWipeout = status.by === 'wipeout';
  if (first === last) return claimOn(byWipeout ? 'finish' : 'lastCount', moves, first);
  if (!isForced) return null;
  return byWipeout ? claimOn('wipeout', moves, last) : claimOn('count', moves, first, last);
}

/** That the seat which began a line is still in at its end. */
export function escape(moves: readonly Move[]): Claim | null {
  const last = moves[moves.length - 1];
  const isIn = seatsLeft(last.after).includes(moves[0].seat);
  return isIn ? claimOn('escape', moves, moves[0], last) : null;
}

export function attack(moves: readonly Move[]): Claim | null {
  const [first] = moves;
  const knocksOut = seatsLeft(first.after).length < seatsLeft(first.before).length;
  if (stealsOf(first) > 0) return claimOn(knocksOut ? 'knockOut' : 'steal', moves, first);
  const threats = threatsOf(first);
  if (threats.length > 0) return { ...claimOn('threat', moves, first), cells: threats };
  const usesFirst = ({ seat, waves }: Move): boolean =>
    seat === first.seat && waves.some(({ toppled }) => toppled.includes(first.cell));
  const steal = biggestSteal(moves.filter(usesFirst));
  return steal && balanceOf(moves, first.seat) > 0 ? claimOn('laterSteal', moves, steal) : null;
}

function groundwork(moves: readonly Move[]): Claim {
  const [first] = moves;
  const { before, after, cell, waves } = first;
  if (waves.length > 0) return claimOn('spread', moves, first);
  if (before.owners[cell] !== NOBODY) return claimOn('build', moves, first);
  // Under `own` a first drop leaves any cell ready, which is no merit of the cell.
  const isQuick = isReady(after, cell) && !before.rules.own;
  return claimOn(isQuick ? 'readyAtOnce' : 'claim', moves, first);
}
