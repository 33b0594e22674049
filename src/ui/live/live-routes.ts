import type { Invitation } from '../../live/codes';
import { makeRuleSet, type RuleSet } from '../../rules/rule-set';
import { ROUTES } from '../routes';

export function roomRoute({ code, pass }: Invitation): string {
  return `${ROUTES.live}/${code}${pass ? `?pass=${pass}` : ''}`;
}

/** To live play, with these rules ready for a new room. */
export function creationRoute(rules: RuleSet): string {
  return `${ROUTES.live}?rules=${makeRuleSet(rules)}`;
}
