import type { Seat } from '../../rules/position';
import { commentOn } from './comment';
import { type Idea, ideaOf } from './ideas';
import { faultsOf, type Report } from './report';

const MOST_IDEAS = 10;

/** What is worth knowing of a seat's play once the game itself is forgotten. */
export interface Summary {
  readonly seat: Seat;
  readonly accuracy: number | null;
  /** The idea behind each of its costliest faults. */
  readonly ideas: Idea[];
}

export function summaryOf(report: Report, seat: Seat): Summary {
  const { positions, findings, accuracy } = report;
  const ideas = faultsOf(report, seat)
    .slice(0, MOST_IDEAS)
    .flatMap((turn) =>
      findings[turn] ? [ideaOf(commentOn(positions[turn], findings[turn]).claim)] : [],
    );
  return { seat, accuracy: accuracy[seat], ideas };
}
