import type { CatId } from '../../core/cats';
import type { Seat } from '../../rules/position';
import { parseRuleSet, type RuleSet } from '../../rules/rule-set';
import type { Goal } from './goals';

export type LevelIdea =
  | 'corners'
  | 'distance'
  | 'race'
  | 'fuses'
  | 'sacrifice'
  | 'lastMove'
  | 'held'
  | 'hexagons'
  | 'bottleneck'
  | 'wrap'
  | 'twoRivals';

export interface DrawnBoard {
  /** A rule set's name from its turn limit on, without the map. */
  readonly rules: string;
  /** A row to a line: `.` is an empty cell, `x` a hole, and `2b` two grains of seat b. */
  readonly board: string;
}

export interface LevelPlan extends DrawnBoard {
  /** Stars are stored under it, so it never changes. */
  readonly id: string;
  readonly idea: LevelIdea;
  /** The player's. */
  readonly seat: Seat;
  /** Cats and their ratings, in the order of their seats. The first does the talking. */
  readonly rivals: readonly (readonly [cat: CatId, rating: number])[];
  readonly goal: Goal;
}

export function rulesOfDrawn({ rules, board }: DrawnBoard, players: number): RuleSet {
  const lines = board.trim().split('\n');
  const rows = lines.map((line) => line.trim().split(/ +/));
  const map = rows.flat().join('').replaceAll('.', 'o');
  return parseRuleSet(`${rows[0].length}x${rows.length}-p${players}-${rules}-map${map}`);
}

export function rulesOf(level: LevelPlan): RuleSet {
  return rulesOfDrawn(level, level.rivals.length + 1);
}

export function speakerOf({ rivals: [[cat]] }: LevelPlan): CatId {
  return cat;
}
