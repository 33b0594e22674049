import { gridOf } from '../../rules/grid';
import { startPosition } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { VARIANTS } from '../../rules/variant';
import { isPlainRectangle } from '../two-sided-board';

/** Near the count, who moves last matters more than how cells topple. */
const PLAIN_FAMILIES = ['spill', 'keep', 'moverIsLast', 'rivalIsLast'] as const;
const SHAPED_FAMILIES = ['square', 'hex', 'own', 'shapedCount'] as const;
/** Each has weights of its own. */
export const FAMILIES = [...PLAIN_FAMILIES, ...SHAPED_FAMILIES] as const;
export type Family = (typeof FAMILIES)[number];
type ShapedFamily = (typeof SHAPED_FAMILIES)[number];

/** The most turns left in each phase before a count. */
const COUNT_PHASES = [3, 5, 7, 9, 11, 15, 20];
/** Otherwise, the share of the board's room that has been filled by the end of each phase. */
const FILL_PHASES = [0.3, 0.5, 0.65, Infinity];

type Trait = (typeof VARIANTS)[number] | 'spill';

/** The rules in which the boards of a family differ. Each has a layer, after those of the phases. */
const TRAITS: Readonly<Record<ShapedFamily, readonly Trait[]>> = {
  square: ['spill', 'wrap', 'hold'],
  hex: ['spill', 'wrap', 'hold'],
  own: ['spill', 'hex', 'hold'],
  shapedCount: ['hex', 'hold', 'own'],
};

/** Which weights judge a position. */
export interface Phase {
  readonly family: Family;
  /** The layers of shape weights that apply: the phase's, then one for each trait of the rules. */
  readonly layers: readonly number[];
}

export function isShaped(family: Family): family is ShapedFamily {
  return family in TRAITS;
}

function phaseCount(family: Family): number {
  if (family === 'shapedCount') return 2 * COUNT_PHASES.length;
  return (family === 'moverIsLast' || family === 'rivalIsLast' ? COUNT_PHASES : FILL_PHASES).length;
}

export function layerCount(family: Family): number {
  return phaseCount(family) + (isShaped(family) ? TRAITS[family].length : 0);
}

export function phaseOf(rules: RuleSet, played: number, lastTurn: number): Phase {
  const left = lastTurn - played;
  const index = lastTurn === 0 ? -1 : COUNT_PHASES.findIndex((most) => left <= most);
  if (isPlainRectangle(rules)) {
    if (index < 0) return { family: rules.topple, layers: [fillPhase(rules, played)] };
    return { family: left % 2 === 1 ? 'moverIsLast' : 'rivalIsLast', layers: [index] };
  }
  if (index >= 0) return shapedPhase(rules, 'shapedCount', 2 * index + (left % 2));
  const tiling = rules.hex ? 'hex' : 'square';
  return shapedPhase(rules, rules.own ? 'own' : tiling, fillPhase(rules, played));
}

function fillPhase(rules: RuleSet, played: number): number {
  const { cells, limit, startsWithGrains } = gridOf(rules);
  const room = cells.reduce((sum, cell) => sum + limit[cell] - 1, 0);
  const given = startsWithGrains ? startPosition(rules).grains : [];
  const grains = given.reduce((sum, count) => sum + count, played);
  return FILL_PHASES.findIndex((most) => grains / room <= most);
}

function shapedPhase(rules: RuleSet, family: ShapedFamily, index: number): Phase {
  const traits = TRAITS[family].flatMap((trait, rank) => {
    const applies = trait === 'spill' ? rules.topple === trait : rules[trait];
    return applies ? [phaseCount(family) + rank] : [];
  });
  return { family, layers: [index, ...traits] };
}
