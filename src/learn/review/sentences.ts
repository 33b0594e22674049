import { type Message, message } from '../../core/message';
import { type Cell, gridOf } from '../../rules/grid';
import { makeCell } from '../../rules/notation';
import { type Position, seatToMove } from '../../rules/position';
import type { Claim } from './claim';
import type { Comment } from './comment';
import { ideaOf } from './ideas';
import { markOf } from './judge';

/** The players' names, by seat. */
export type Names = readonly string[];

export function sentenceFor(position: Position, claim: Claim, names: Names): Message {
  const { kind, line, step, actor, cells, grains, ours, theirs } = claim;
  const name = (cell: Cell): string => makeCell(position.rules, cell);
  return message(`claim.${kind}`, {
    mover: names[seatToMove(position)],
    rival: names[actor],
    first: name(line[0]),
    key: name(line[step]),
    last: name(line[line.length - 1]),
    keyMove: position.played + step + 1,
    lastMove: position.played + line.length,
    cells: cells.map(name),
    count: cells.length,
    limit: gridOf(position.rules).limit[line[step]],
    grains,
    ours,
    theirs,
  });
}

/** The reason for a verdict, with the better move if there is one to name. */
export function reasonFor(comment: Comment, names: Names): Message {
  const { position, claim, cell, verdict } = comment;
  const sentence = sentenceFor(position, claim, names);
  const best = makeCell(position.rules, comment.best);
  if (claim.line[0] !== cell) return message('comment.missed', { sentence });
  if (verdict === 'lost' && cell !== comment.best) {
    return message('comment.holdsLonger', { sentence, best });
  }
  return markOf(comment) ? message('comment.better', { sentence, best }) : sentence;
}

/** Advice that goes beyond this game. Only a fault has any. */
export function lessonFor(comment: Comment): Message | null {
  return markOf(comment) && message(`lesson.${ideaOf(comment.claim)}`);
}

/** The move's number, its mover and the verdict. */
export function headingFor({ position, cell, verdict }: Comment, names: Names): Message {
  return message('comment.heading', {
    move: position.played + 1,
    mover: names[seatToMove(position)],
    played: makeCell(position.rules, cell),
    verdict,
  });
}

/** All that is said of a move, for where it stands alone. */
export function textFor(comment: Comment, names: Names): Message {
  const [heading, reason] = [headingFor(comment, names), reasonFor(comment, names)];
  return message('comment.whole', { heading, reason });
}
