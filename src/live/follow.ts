import type { MatchController } from '../match/controller';
import type { GameRecord } from '../match/game-record';
import { isOver } from '../rules/position';
import { makeStatus } from '../rules/notation';
import { continues, reopened } from './live-match';

/** Any more moves than this are not played out one by one, as after a long time away. */
const MOST_MOVES_SHOWN = 4;

/** Brings a phone's controller to the server's `record`, playing out what is new if that is little. */
export function follow(controller: MatchController, record: GameRecord): void {
  const known = controller.match.get();
  const target = reopened(record, known);
  const behind = record.moves.length - controller.view.get().settled.position.played;
  const added = record.moves.slice(known.record.moves.length);
  if (
    !continues(record, known.record) ||
    (added.length > 0 && (behind > MOST_MOVES_SHOWN || isOver(known.position)))
  ) {
    controller.jumpTo(target);
    if (added.length > 0) controller.showAgain(target.lastMove, 'fresh');
    return;
  }
  for (const cell of added) controller.dictate(cell);
  const isDecided =
    makeStatus(controller.match.get().position.status) !== makeStatus(target.position.status);
  if (isDecided) controller.decide(target);
  else controller.amend(record);
}
