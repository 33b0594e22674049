import { chooseMove, type SearchContext } from '../../ai/choose-move';
import type { Random } from '../../core/random';
import { type Match, openMatch, withMove } from '../../match/match';
import { person } from '../../match/player';
import { isOver, seatToMove } from '../../rules/position';
import { attemptAt } from './attempt';
import type { LevelPlan } from './level';
import { JOURNEY } from './levels';

const FIRST_PAR = 800;
const LAST_PAR = 1800;
/** So many levels come before the climb begins. */
const GENTLE_LEVELS = 3;
const PAR_STEP = 10;

/** The rating of the player for whom a level, counted from 0, is meant. */
export function parOf(index: number): number {
  const share = Math.max(0, index + 1 - GENTLE_LEVELS) / (JOURNEY.length - GENTLE_LEVELS);
  return FIRST_PAR + Math.round((share * (LAST_PAR - FIRST_PAR)) / PAR_STEP) * PAR_STEP;
}

/** One game of a level, with a point of the strength scale in the player's seat. */
export function standIn(
  context: SearchContext,
  level: LevelPlan,
  strength: number,
  isEased: boolean,
  random: Random,
): Match {
  let match = openMatch(attemptAt(level, person('mochi'), isEased, { id: level.id, time: 0 }));
  while (!isOver(match.position)) {
    const { rating = strength } = match.record.players[seatToMove(match.position)];
    const order = { level: 'medium', rating, seed: Math.floor(random() * 2 ** 31) } as const;
    match = withMove(match, chooseMove(context, match.position, order).cell);
  }
  return match;
}
