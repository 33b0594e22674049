import { BadInput } from '../core/bad-input';
import { parseRuleSet, type RuleSet } from '../rules/rule-set';

/** Null if the name is no rule set. */
export function rulesNamed(name: string): RuleSet | null {
  try {
    return parseRuleSet(name);
  } catch (error) {
    if (error instanceof BadInput) return null;
    throw error;
  }
}
