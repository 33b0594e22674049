import { t } from '../../locales/words';
import { linkStateOf } from '../../profile/link-state';
import type { SavedGame } from '../../profile/saved-game';

/** Whose move it is in a game with people far away; null for any other. `fresh` is from `freshRooms`. */
export function turnStateOf(game: SavedGame, fresh: readonly string[]): string | null {
  const state = linkStateOf(game);
  if (!state) return null;
  const { occasion } = game;
  const mayBeStale = occasion?.kind === 'live' && !fresh.includes(occasion.code);
  return mayBeStale
    ? t('live.lastSeen', { state: t(`linkState.${state}`) })
    : t(`linkState.${state}`);
}
