import { plural } from './common';

export const HISTORY = {
  title: 'Your games',
  lists: { playing: 'In progress', finished: 'Finished', statistics: 'Statistics' },
  show: 'Show',
  empty: {
    playing: 'No game is waiting for you.',
    finished: 'Finish a game and it will be kept here.',
  },
  versus: (names: readonly string[]): string =>
    names.length === 2 ? names.join(' v ') : names.join(', '),
  turn: (turn: number): string => `Turn ${turn}`,
  move: (move: number): string => `Move ${move}`,
  won: (name: string): string => `${name} won`,
  drawn: 'Drawn',
  byLink: 'by link',
  usedUndo: 'undo',
  usedHint: 'hints',
  date(time: number): string {
    const date = new Date(time);
    const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
    return date.toLocaleDateString(undefined, { day: 'numeric', month: 'short', year });
  },
  unreadable: 'This game could not be read.',
  delete: 'Delete',
  deleteGame: (players: string): string => `Delete ${players}`,
  deleteTitle: 'Delete this game?',
  deleteWarning: 'It cannot be brought back, except from a backup.',
  notDeleted: 'The game was not deleted, because storage is not working. Try again.',
  keep: 'Keep it',
};

export const STATISTICS = {
  finished: 'Games finished',
  streak: 'Wins in a row',
  bestStreak: 'Best streak',
  longestChain: 'Longest chain',
  caption: 'Against the computer',
  columns: ['Level', 'Won', 'Drawn', 'Lost'],
  helped: (games: number): string => `${plural(games, 'game')} with undo or hints`,
};

export const VIEWER = {
  title: 'Replay',
  move: 'Move',
  position: (turn: number, total: number): string => `Move ${turn} of ${total}`,
  first: 'First move',
  previous: 'Previous move',
  next: 'Next move',
  last: 'Last move',
  sharePosition: 'Share position',
};

export const PASTE = {
  title: 'Open a link',
  label: 'Link or game text',
  help: 'Paste a link from a friend, a whole message with one in it, or a list of moves.',
  open: 'Open',
};
