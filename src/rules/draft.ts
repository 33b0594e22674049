import { BadGame } from './faults';
import { parseRuleSet, type RuleSet } from './rule-set';

/** Like `parseRuleSet`, but lets through a map that reads well and cannot be played. Throws BadGame. */
export function parseDraft(name: string): RuleSet {
  try {
    return parseRuleSet(name);
  } catch (error) {
    // Of all faults, only those of `boardFaults` have both a count and a seat.
    const values: object = error instanceof BadGame ? (error as BadGame).values : {};
    if (!('count' in values && 'seat' in values)) throw error;
    const [plain, map] = name.toLowerCase().split('-map');
    return { ...parseRuleSet(plain), map };
  }
}
