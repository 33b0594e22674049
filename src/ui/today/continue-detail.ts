import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { turnCountOf } from '../../match/turn-count';
import { linkStateOf } from '../../profile/link-state';
import { saveMatch } from '../../profile/saved-game';
import { nameOf } from '../names';

export function continueDetail(match: Match): string {
  const names = match.record.players.map(nameOf);
  const linkState = linkStateOf(saveMatch(match, 0));
  if (linkState) {
    const state = t(`linkState.${linkState}`);
    if (names.length > 2) return t('intro.continueLinkCrowd', { cats: names.length, state });
    return t('intro.continueLink', { first: names[0], second: names[1], state });
  }
  const { turn } = turnCountOf(match);
  if (names.length > 2) return t('intro.continueCrowd', { cats: names.length, turn });
  return t('intro.continueDuel', { first: names[0], second: names[1], turn });
}
