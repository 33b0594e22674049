import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { turnCountOf } from '../../match/turn-count';
import { saveMatch } from '../../profile/saved-game';
import { useStore } from '../hooks';
import { turnStateOf } from '../live/turn-state';
import { freshRooms } from '../live/use-live-news';
import { shortNameOf } from '../names';

export function ContinueDetail({ match }: { readonly match: Match }): string {
  const fresh = useStore(freshRooms);
  const names = match.record.players.map(shortNameOf);
  const state = turnStateOf(saveMatch(match, 0), fresh);
  if (state) {
    if (names.length > 2) return t('intro.continueLinkCrowd', { cats: names.length, state });
    return t('intro.continueLink', { first: names[0], second: names[1], state });
  }
  const { turn } = turnCountOf(match);
  if (names.length > 2) return t('intro.continueCrowd', { cats: names.length, turn });
  return t('intro.continueDuel', { first: names[0], second: names[1], turn });
}
