import { gridOf } from '../rules/grid';
import { PRESETS, type RuleSet } from '../rules/rule-set';

/** A position that was set up may be won before it begins, as one that came in a link may. */
export function countsForHonours(rules: RuleSet, playedHere: boolean): boolean {
  return playedHere && !gridOf(rules).startsWithGrains;
}

/** A badge needs a real contest: as many turns for each side, and no fewer than Quick has. */
export function isFullLength({ turns, players }: RuleSet): boolean {
  return turns === 0 || (turns % players === 0 && turns >= PRESETS.quick.turns);
}
