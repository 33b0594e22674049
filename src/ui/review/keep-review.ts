import { drillsFrom, keyOf } from '../../learn/drills/from-review';
import { METHOD } from '../../learn/review/finding';
import { packFindings } from '../../learn/review/pack';
import type { Report } from '../../learn/review/report';
import { summaryOf } from '../../learn/review/summary';
import type { GameRecord } from '../../match/game-record';
import { kindOfSeat } from '../../match/seats';
import { DRILLS, withDrills } from '../../profile/drills';
import { reviewOf, REVIEWS, withReview } from '../../profile/reviews';
import { isOver, type Seat } from '../../rules/position';
import { today } from '../now';
import type { Services } from '../services';

/** A game that came whole in a link may be anybody's. */
export function ownSeatsOf(record: GameRecord): Seat[] {
  if (!record.playedHere && record.ownSeat === null) return [];
  return [...record.players.keys()].filter((seat) => kindOfSeat(record, seat) === 'local');
}

/** Stores a complete review, with the figures and the drills of the player's `own` seats. */
export function keepReview(
  { storeOf }: Services,
  record: GameRecord,
  report: Report,
  own: readonly Seat[],
): void {
  const { positions, findings, moves } = report;
  const [reviews, drills, now] = [storeOf(REVIEWS), storeOf(DRILLS), Date.now()];
  const added = drillsFrom(report, own, today(), now);
  if (added.length > 0) drills.set(withDrills(drills.get(), added));
  const review = {
    game: keyOf(record),
    method: METHOD,
    startedAt: record.startedAt,
    reviewedAt: now,
    finished: isOver(positions[moves.length]),
    own: own.map((seat) => summaryOf(report, seat)),
    findings: packFindings(
      positions,
      findings.filter((finding) => finding !== undefined),
    ),
  };
  reviews.set(withReview(reviews.get(), review));
}

/** Whether the stored review lacks these seats' figures, or the game's ending by the players. */
export function isOutdated({ storeOf }: Services, record: GameRecord, report: Report): boolean {
  const kept = reviewOf(storeOf(REVIEWS).get(), keyOf(record));
  const hasEnded = isOver(report.positions[record.moves.length]);
  return !kept || kept.own.length < ownSeatsOf(record).length || (hasEnded && !kept.finished);
}
