import type { Cell } from '../../rules/grid';
import { bestChances, type Finding, isCertain, LOST } from './finding';

export const LEAST_FAULT = 5;
/** The points of winning chance that a move must lose to earn each mark, worst first. */
const MARKS = [
  ['blunder', 15],
  ['mistake', 10],
  ['inaccuracy', LEAST_FAULT],
] as const;

export type Mark = (typeof MARKS)[number][0];
export type Verdict = 'best' | 'good' | 'lost' | Mark;

export interface Judgement {
  readonly cell: Cell;
  readonly best: Cell;
  /** The mover's chances with the best move, and with this one; from 0 to 100. */
  readonly before: number;
  readonly after: number;
  readonly verdict: Verdict;
}

export function judge(finding: Finding, cell: Cell): Judgement {
  const [best] = finding.bestLine;
  const before = bestChances(finding);
  const after = finding.chances[cell] ?? LOST;
  return { cell, best, before, after, verdict: verdictOn(cell === best, before, after) };
}

/** Null for a move that is no fault, or is not judged yet. */
export function markOf(judgement: Judgement | undefined): Mark | null {
  return MARKS.find(([mark]) => mark === judgement?.verdict)?.[0] ?? null;
}

export function lossOf({ before, after }: Judgement): number {
  return before - after;
}

function verdictOn(isBest: boolean, before: number, after: number): Verdict {
  if (before === LOST) return 'lost';
  if (isBest) return 'best';
  // To let go of a certain win, or walk into a certain loss, is a fault however few the points.
  const changesFate = after < before && (isCertain(before) || isCertain(after));
  const mark = MARKS.find(([, points]) => before - after >= points)?.[0];
  return mark ?? (changesFate ? 'inaccuracy' : 'good');
}
