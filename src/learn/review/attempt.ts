import type { Cell } from '../../rules/grid';
import { playMove } from '../../rules/move';
import { isOver, isReady, legalMoves, type Position } from '../../rules/position';
import { stealsOf } from '../line';
import type { Claim } from './claim';
import { type Finding, LOST } from './finding';
import { badEnding, quickLoss } from './harms';
import { judge, type Judgement, LEAST_FAULT, lossOf, markOf } from './judge';

/** A move that is tried in place of a fault. */
export interface Attempt extends Judgement {
  readonly isRight: boolean;
  /** What the very next move does to a wrong one, if it does any harm. */
  readonly refutation: Claim | null;
}

export function judgeAttempt(position: Position, finding: Finding, cell: Cell): Attempt {
  const refutation = refutationOf(position, cell);
  // On a heavy board the search may have had only a glance at this move.
  const isFatal = cell !== finding.bestLine[0] && refutation?.ours === 0;
  const chances = isFatal ? finding.chances.with(cell, LOST) : finding.chances;
  const judgement = judge({ ...finding, chances }, cell);
  // Beside a proved win, a move that is all but certain may be a win that was too long to prove.
  const isNearEnough =
    lossOf(judgement) < LEAST_FAULT &&
    judgement.after > judge(finding, finding.playedLine[0]).after;
  const isRight = !markOf(judgement) || isNearEnough;
  return { ...judgement, isRight, refutation: isRight ? null : refutation };
}

function refutationOf(position: Position, cell: Cell): Claim | null {
  const tried = playMove(position, cell);
  if (isOver(tried.after)) return badEnding([tried], true);
  const lines = legalMoves(tried.after)
    .filter((reply) => isReady(tried.after, reply))
    .map((reply) => [tried, playMove(tried.after, reply)])
    .sort((a, b) => stealsOf(b[1]) - stealsOf(a[1]));
  const ending = lines.map((line) => badEnding(line, false)).find(Boolean);
  return ending ?? (lines.length > 0 ? quickLoss(lines[0]) : null);
}
