import type { CatId } from '../../core/cats';
import type { Player } from '../../match/player';
import type { NoticeName } from '../../platform/notices';

export const CAT_NAMES: Readonly<Record<CatId, string>> = {
  mochi: 'Mochi',
  biscuit: 'Biscuit',
  pudding: 'Pudding',
  pickle: 'Pickle',
  mango: 'Mango',
  nova: 'Nova',
  sensei: 'Sensei',
  comet: 'Comet',
};

/** Right-to-left names are fenced off, lest they pull the words around them out of order. */
export function nameOf({ name, cat }: Player): string {
  if (!name) return CAT_NAMES[cat];
  return /[\u0590-\u08ff\u200f\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

const LONGEST_SHORT_NAME = 14;

/** For a line that must not grow. */
export function shortNameOf(player: Player): string {
  const letters = player.name.match(/\P{M}\p{M}*/gu) ?? [];
  if (letters.length <= LONGEST_SHORT_NAME) return nameOf(player);
  return nameOf({ ...player, name: `${letters.slice(0, LONGEST_SHORT_NAME - 1).join('')}…` });
}

export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export const COMMON = {
  home: 'Home',
  goBack: 'Go back',
  mute: 'Mute',
  fullScreen: 'Full screen',
  play: 'Play',
  howToPlay: 'How to play',
  tutorial: 'Tutorial',
  puzzles: 'Puzzles',
  cafe: 'Cat Café',
  history: 'Your games',
  settings: 'Settings',
  close: 'Close',
  fewer: (what: string): string => `Fewer ${what.toLowerCase()}`,
  more: (what: string): string => `More ${what.toLowerCase()}`,
  copyThis: 'Copy this',
  troubleTitle: 'That did not load',
  trouble: 'This part of the app could not be opened. Your games are safe. Reload to try again.',
  reload: 'Reload',
};

export const INTRO = {
  title: ['Critical', 'Mass'],
  tagline: 'One grain can flip the whole board.',
  continue: 'Continue',
  continueDetail: (names: readonly string[], turn: number): string =>
    `${names.length === 2 ? names.join(' v ') : plural(names.length, 'cat')} · turn ${turn}`,
  newHere: 'New here?',
  noTutorial: 'No tutorial, thanks',
  install: 'Install',
  offlineReady: 'Ready to play offline',
  updateWaiting: 'A new version is ready.',
  update: 'Update',
};

export const STORAGE = {
  slow: 'Still waiting for your saved games.',
  failed: 'Your saved games could not be read.',
  newer: 'Your saved games need a newer version of the app.',
  tryAgain: 'Try again',
};

export const NOTICES: Readonly<Record<NoticeName, string>> = {
  offlineReady: 'Ready to play offline.',
  cannotSave: 'Storage is blocked or full, so the game cannot save. You can still play.',
  damagedSave: 'A damaged save was set aside. Everything else is fine.',
  newerData: 'Some saved data comes from a newer version and was left alone. Update to open it.',
  noEngine: 'The computer’s engine would not start, so it is playing simply. Reload to try again.',
  copied: 'Copied. Paste it into a message.',
  forked: 'This game went another way elsewhere, so both versions are kept.',
};
