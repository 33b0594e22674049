import { fence, t } from '../locales/words';
import type { Player } from '../match/player';

type Named = Pick<Player, 'name' | 'cat'>;

/** Right-to-left names are fenced off, lest they pull the words around them out of order. */
export function nameOf({ name, cat }: Named): string {
  if (!name) return t(`cat.${cat}`);
  return /[\u0590-\u08ff\u200f\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : fence(name);
}

const LONGEST_SHORT_NAME = 14;

/** For a line that must not grow. */
export function shortNameOf(player: Named): string {
  const letters = player.name.match(/\P{M}\p{M}*/gu) ?? [];
  if (letters.length <= LONGEST_SHORT_NAME) return nameOf(player);
  return nameOf({ ...player, name: `${letters.slice(0, LONGEST_SHORT_NAME - 1).join('')}…` });
}
