import { t } from '../locales/words';

/** Separate facts on one line. A false or empty one is left out, and at least one must remain. */
export function dotted(facts: readonly (string | false | null | undefined)[]): string {
  const present = facts.filter((fact): fact is string => Boolean(fact));
  return present.reduce((first, second) => t('common.dotted', { first, second }));
}

/** The players of one game. */
export function versusOf(names: readonly string[]): string {
  const id = names.length === 2 ? 'common.versus' : 'history.crowd';
  return names.reduce((first, second) => t(id, { first, second }));
}
