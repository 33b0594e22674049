import type { RuleSet } from '../rules/rule-set';
import { Bitboard } from './bitboard/bitboard';
import { CellBoard } from './general/cell-board';
import { isPlainRectangle, type TwoSidedBoard } from './two-sided-board';

/** The fastest board that can play these rules. */
export function boardFor(rules: RuleSet): TwoSidedBoard {
  return isPlainRectangle(rules) ? new Bitboard(rules) : new CellBoard(rules);
}
