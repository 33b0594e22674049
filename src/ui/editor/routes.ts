import { makeRuleSet, type RuleSet } from '../../rules/rule-set';
import { ROUTES } from '../routes';

/** Opens the rule set in the editor. It is also the link by which a board is shared. */
export function editorRoute(rules: RuleSet, name: string = ''): string {
  // Chat programs cut punctuation off the end of a link, so none is left showing.
  const query = new URLSearchParams({ name })
    .toString()
    .replace(/[*._-]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `${ROUTES.editor}/${makeRuleSet(rules)}${name && `?${query}`}`;
}
