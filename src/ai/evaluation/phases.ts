import { gridOf } from '../../rules/grid';
import { startPosition } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';

/** Each has weights of its own. Near the count, who moves last matters more than how cells topple. */
export const FAMILIES = ['spill', 'keep', 'moverIsLast', 'rivalIsLast'] as const;
export type Family = (typeof FAMILIES)[number];

/** The most turns left in each phase before a count. */
const COUNT_PHASES = [3, 5, 7, 9, 11, 15, 20];
/** Otherwise, the share of the board's room that has been filled by the end of each phase. */
const FILL_PHASES = [0.3, 0.5, 0.65, Infinity];

export interface Phase {
  readonly family: Family;
  readonly index: number;
}

export function phaseCount(family: Family): number {
  return (family === 'spill' || family === 'keep' ? FILL_PHASES : COUNT_PHASES).length;
}

export function phaseOf(rules: RuleSet, played: number, lastTurn: number): Phase {
  const left = lastTurn - played;
  const index = lastTurn === 0 ? -1 : COUNT_PHASES.findIndex((most) => left <= most);
  if (index >= 0) return { family: left % 2 === 1 ? 'moverIsLast' : 'rivalIsLast', index };
  const { cells, limit, startsWithGrains } = gridOf(rules);
  const room = cells.reduce((sum, cell) => sum + limit[cell] - 1, 0);
  const given = startsWithGrains ? startPosition(rules).grains : [];
  const grains = given.reduce((sum, count) => sum + count, played);
  return { family: rules.topple, index: FILL_PHASES.findIndex((most) => grains / room <= most) };
}
