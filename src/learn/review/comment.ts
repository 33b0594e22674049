import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { playLine, stealsOf } from '../line';
import { balanceOf, type Claim } from './claim';
import { type Finding, LOST, WON } from './finding';
import { badEnding, idleTopple, outflanking, quickLoss, slowLoss } from './harms';
import { judge, type Judgement, markOf } from './judge';
import { attack, escape, goodEnding, meritOf } from './merits';

/** What the review says of a move. */
export interface Comment extends Judgement {
  readonly position: Position;
  /** The reason for the verdict. Its line starts with the move played, or with the best. */
  readonly claim: Claim;
  /** What speaks for the best move, if that is another. */
  readonly better: Claim | null;
}

export function commentOn(position: Position, finding: Finding): Comment {
  const judgement = judge(finding, finding.playedLine[0]);
  const { cell, best, before, after } = judgement;
  const played = playLine(position, finding.playedLine);
  const ending = badEnding(played, after === LOST);
  const plainly = (): Claim => ending ?? meritOf(played, after === WON);
  if (cell === best) return { ...judgement, position, claim: plainly(), better: null };

  const ideal = playLine(position, finding.bestLine);
  const rescue = ending?.kind === 'knockedOut' ? escape(ideal) : null;
  const missedEnding = goodEnding(ideal, before === WON);
  const better =
    (before === LOST ? badEnding(ideal, true) : missedEnding) ?? rescue ?? meritOf(ideal, false);
  const isMissed = better.kind === 'finish' || better.kind === 'escape';
  if (isMissed) return { ...judgement, position, claim: better, better };
  if (!markOf(judgement)) return { ...judgement, position, claim: plainly(), better };

  const lastChance = ideal.length === 1 ? missedEnding : null;
  const claim = lastChance ?? ending ?? missedEnding ?? difference(played, ideal) ?? better;
  return { ...judgement, position, claim, better };
}

/** The plainest way in which one line is worse than the other. */
function difference(played: readonly Move[], ideal: readonly Move[]): Claim | null {
  const [{ seat }] = played;
  const length = Math.min(played.length, ideal.length);
  const losesMore =
    balanceOf(played.slice(0, length), seat) < balanceOf(ideal.slice(0, length), seat);
  const quick = quickLoss(played);
  if (quick && quick.cells.length > (quickLoss(ideal)?.cells.length ?? 0)) return quick;
  if (stealsOf(ideal[0]) > stealsOf(played[0])) return attack(ideal);
  const outflanked = outflanking(played);
  if (outflanked && !outflanking(ideal)) return outflanked;
  const slow = losesMore && balanceOf(played, seat) < 0 ? slowLoss(played) : null;
  return slow ?? (ideal[0].waves.length === 0 ? idleTopple(played) : null);
}
