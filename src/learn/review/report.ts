import type { Cell } from '../../rules/grid';
import { type Position, type Seat, seatToMove, winnersOf } from '../../rules/position';
import { bestChances, type Finding, LOST, WON } from './finding';
import { judge, type Judgement, lossOf, markOf } from './judge';

/** A move that loses this many points is worth about 37% (1/e) in accuracy. */
const ACCURACY_POINTS = 23;
/** With at least these chances a seat stands level. */
export const LEVEL = 40;

/** A game, and the findings so far. `positions` has one entry more than `moves`. */
export interface Reviewed {
  /** The last one's status may be the players' own ending. */
  readonly positions: readonly Position[];
  readonly moves: readonly Cell[];
  readonly findings: readonly (Finding | undefined)[];
}

/** Whatever is not analysed yet is undefined. */
export interface Report extends Reviewed {
  /** By move. */
  readonly judgements: readonly (Judgement | undefined)[];
  /** By seat, from 0 to 100; null where no move counts. */
  readonly accuracy: readonly (number | null)[];
  /** The seat that lost a game for two. */
  readonly loser: Seat | null;
  /** The index of the loser's move after which it never stood level again. */
  readonly turningPoint: number | null;
}

export function reportOn(reviewed: Reviewed): Report {
  const { positions, moves, findings } = reviewed;
  const judgements = moves.map((cell, turn) => findings[turn] && judge(findings[turn], cell));
  const { rules, status } = positions[moves.length];
  const loser = rules.players === 2 && status.kind === 'won' ? 1 - status.seat : null;
  const judged = (seat: Seat): Judgement[] =>
    turnsOf(reviewed, seat).flatMap((turn) => judgements[turn] ?? []);
  return {
    ...reviewed,
    judgements,
    accuracy: Array.from({ length: rules.players }, (_, seat) => accuracyOf(judged(seat))),
    loser,
    turningPoint: loser === null ? null : turningPointOf(reviewed, judgements, loser),
  };
}

/** The indices of a seat's moves. */
export function turnsOf({ positions, moves }: Reviewed, seat: Seat): number[] {
  return [...moves.keys()].filter((turn) => seatToMove(positions[turn]) === seat);
}

/** The indices of a seat's faults, the costliest first. */
export function faultsOf(report: Report, seat: Seat): number[] {
  const faults = turnsOf(report, seat).flatMap((turn) => {
    const judgement = report.judgements[turn];
    return judgement && markOf(judgement) ? [{ turn, loss: lossOf(judgement) }] : [];
  });
  return faults.sort((a, b) => b.loss - a.loss).map(({ turn }) => turn);
}

/** A seat's chances in a position of a game for two, by the board alone where it is still open. */
export function chancesAt(reviewed: Reviewed, turn: number, seat: Seat): number | undefined {
  const finding = reviewed.findings[turn];
  if (finding) return turn % 2 === seat ? bestChances(finding) : WON - bestChances(finding);
  const winners = winnersOf(reviewed.positions[turn].status);
  if (winners.length === 0) return undefined;
  return winners.includes(seat) ? WON / winners.length : LOST;
}

/** Moves in a game that is already lost can lose nothing, and so earn no credit either. */
function accuracyOf(judgements: readonly Judgement[]): number | null {
  const counted = judgements.filter(({ verdict }) => verdict !== 'lost');
  if (counted.length === 0) return null;
  const sum = counted.reduce((total, it) => total + Math.exp(-lossOf(it) / ACCURACY_POINTS), 0);
  return Math.round((100 * sum) / counted.length);
}

/** The loser's first fault from where it last stood level. Null if it never did, or made none. */
function turningPointOf(
  reviewed: Reviewed,
  judgements: Report['judgements'],
  loser: Seat,
): number | null {
  const lastLevel = reviewed.positions.findLastIndex(
    (_, turn) => (chancesAt(reviewed, turn, loser) ?? LOST) >= LEVEL,
  );
  if (lastLevel < 0) return null;
  return turnsOf(reviewed, loser).find((it) => it >= lastLevel && markOf(judgements[it])) ?? null;
}
