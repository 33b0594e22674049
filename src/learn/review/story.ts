import { type Message, message } from '../../core/message';
import { makeCell } from '../../rules/notation';
import { LOST } from './finding';
import { chancesAt, faultsOf, LEVEL, type Report } from './report';
import type { Names } from './sentences';

/** The move that best explains a loss: the turning point, or else the loser's costliest fault. */
export function keyMoveOf(report: Report): number | null {
  const { loser, turningPoint } = report;
  return loser === null ? null : (turningPoint ?? faultsOf(report, loser).at(0) ?? null);
}

/** How a game for two was lost, in a sentence or two. Null if nobody lost one. */
export function storyOf(report: Report, names: Names): Message | null {
  const { loser, turningPoint, positions, moves } = report;
  if (loser === null) return null;
  const name = names[loser];
  const start = chancesAt(report, 0, loser) ?? LOST;
  const key = keyMoveOf(report);
  const at = key !== null && { move: key + 1, played: makeCell(positions[0].rules, moves[key]) };
  if (at && turningPoint !== null) {
    return message(start < LEVEL ? 'story.cameBack' : 'story.turningPoint', { name, ...at });
  }
  const atEnd = chancesAt(report, moves.length, loser) ?? LOST;
  if (atEnd >= LEVEL) return message('story.gaveUp', { name });
  const wasLevel = positions.some((_, turn) => (chancesAt(report, turn, loser) ?? LOST) >= LEVEL);
  if (wasLevel) return message('story.noSingleMove');
  return at ? message('story.behindWithSlip', { name, ...at }) : message('story.behind', { name });
}
