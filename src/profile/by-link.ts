import type { Match } from '../match/match';
import { withLink } from '../match/merge-link';
import type { Reconcile } from './reconcile';
import { loadMatch, saveMatch } from './saved-game';

/** A link that brings nothing new leaves the game its date, and so its place in the list. */
export const byLink: Reconcile = (stored, incoming) => {
  const known = loadMatch(stored);
  const merged = withLink(known, loadMatch(incoming));
  if (!merged) return 'fork';
  const asText = (match: Match): string => JSON.stringify(saveMatch(match, 0));
  return asText(merged) === asText(known) ? stored : saveMatch(merged, incoming.updatedAt);
};
