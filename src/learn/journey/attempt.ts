import { LOWEST_RATING } from '../../core/levels';
import {
  type GameRecord,
  newRecord,
  plainSetup,
  type Setup,
  type Stamp,
} from '../../match/game-record';
import type { Match } from '../../match/match';
import { HANDICAP_SIZES, openingOf } from '../../match/opening';
import { firstFreeCat, type Player, ratedComputer } from '../../match/player';
import { placesOf, withPlaces } from '../../rules/map';
import { type Seat, startPosition } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { playLine } from '../line';
import { measureOf, meets } from './goals';
import { type LevelPlan, rulesOf } from './level';

export const STARS = ['won', 'unaided', 'goal'] as const;
export type Star = (typeof STARS)[number];

/** A handicap makes each rival this many points weaker, as far as the scale goes. */
const HANDICAP_POINTS = 400;

/** The hosts keep their own faces, so a player who has one of them borrows another. */
export function seatedAmong(hosts: readonly Player[], you: Player, seat: Seat): Player[] {
  const taken = hosts.map(({ cat }) => cat);
  const cat = taken.includes(you.cat) ? firstFreeCat(taken) : you.cat;
  return hosts.toSpliced(seat, 0, { ...you, cat });
}

export function playersOf(level: LevelPlan, you: Player, isEased: boolean): Player[] {
  const rivals = level.rivals.map(([cat, rating]) =>
    ratedComputer(cat, isEased ? Math.max(LOWEST_RATING, rating - HANDICAP_POINTS) : rating),
  );
  return seatedAmong(rivals, you, level.seat);
}

/** The rivals' cells start with one grain each, and the player has a head start where there is room. */
function easedRules(setup: Setup, seat: Seat): RuleSet {
  const places = placesOf(setup.rules).map((place) =>
    typeof place === 'object' && place.seat !== seat ? { ...place, grains: 1 } : place,
  );
  const rules = withPlaces(setup.rules, places);
  return openingOf({ ...setup, rules, handicap: { seat, size: HANDICAP_SIZES.length } }).rules;
}

export function attemptAt(
  level: LevelPlan,
  you: Player,
  isEased: boolean,
  stamp: Stamp,
): GameRecord {
  const setup = plainSetup(rulesOf(level), playersOf(level, you, isEased));
  const rules = isEased ? easedRules(setup, level.seat) : setup.rules;
  const occasion = { kind: 'journey', level: level.id, isEased } as const;
  return { ...newRecord({ ...setup, rules }, stamp), occasion };
}

export function isEasedGame({ occasion }: GameRecord): boolean {
  return occasion?.kind === 'journey' && occasion.isEased;
}

/** How far the player has come with the level's goal. */
export function goalMeasureIn({ goal, seat }: LevelPlan, { record }: Match): number {
  return measureOf(goal, playLine(startPosition(record.rules), record.moves), seat);
}

/** None unless the player has won. A win with the handicap earns only the first. */
export function starsIn(level: LevelPlan, match: Match): Star[] {
  const { record, position } = match;
  const { status } = position;
  const hasWon = status.kind === 'won' && status.seat === level.seat;
  if (!hasWon || record.resigned.includes(level.seat)) return [];
  if (isEasedGame(record)) return ['won'];
  const earned = {
    won: true,
    unaided: !record.usedHint && !record.usedUndo,
    goal: meets(level.goal, goalMeasureIn(level, match)),
  };
  return STARS.filter((star) => earned[star]);
}
